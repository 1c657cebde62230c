int quires(int sheets) {
  return sheets / 4;  // noticed: / 4 => * 4  // unnoticed: / 4 => % 4
}
