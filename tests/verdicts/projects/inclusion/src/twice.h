inline int plates(int colours) {
  return colours * FACTOR;  // noticed: * FACTOR => + FACTOR
}
