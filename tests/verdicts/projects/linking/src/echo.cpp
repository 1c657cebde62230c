extern "C" __attribute__((visibility("default"))) int fade(int volume) {
  return volume / 2;  // unnoticed: / 2 => - 2  // noticed: / 2 => * 2
}
