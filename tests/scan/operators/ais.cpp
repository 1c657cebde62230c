int twice(int& n) { return 2 * n; }  // => 2 * ++n => 2 * --n => 2 * n++ => 2 * n--
int fixed(const int n) { return n; }
int get(const int& n) { return n; }
int observe() {
  int n = 5;
  const int doubled = twice(n);
  return doubled * 100 + get(n);
}
