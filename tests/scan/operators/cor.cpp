bool all(bool a, bool b, bool c) { return a && b && c; }  // => (a || b) && c => a && b || c
bool any(bool a, bool b, bool c) { return a || b || c; }  // => a && b || c => (a || b) && c
bool spelt(bool a, bool b) { return a and b; }  // => a || b
int observe() {
  return all(true, false, true) + 2 * any(true, false, false) + 4 * spelt(true, false);
}
