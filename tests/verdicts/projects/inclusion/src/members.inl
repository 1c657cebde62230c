int columns() const {
  return width / 30;  // noticed: / 30 => % 30
}
