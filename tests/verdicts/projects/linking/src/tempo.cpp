__attribute__((visibility("default"))) bool is_fast(int beats) {
  return beats > 120;  // unnoticed: > 120 => >= 120  // noticed: > 120 => < 120
}
