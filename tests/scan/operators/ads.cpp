void count(int& calls) { ++calls; }  // => { calls; }
int take(int& left) { return left--; }  // => return left;
int observe() {
  int n = 5;
  count(n);
  take(n);
  return n;
}
