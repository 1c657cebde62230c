struct Timer {
  int set(int hours, int minutes) { return 60 * hours + minutes; }
  int set(const char*, int) { return 1; }
  int set(int, const char*) { return 2; }
  int set(int*, int) { return 3; }
  int single(int a, int b) { return a - b; }
};

long observe() {
  Timer timer;
  int hours = 1;
  long sum = 0;
  sum += timer.set(hours, 30);  // => swap arguments 1 and 2 of set()
  sum += timer.set("tea", 3);  // => swap arguments 1 and 2 of set()
  sum += timer.set(hours, hours) + timer.set(&hours, 2) + timer.single(2, 1);
  return sum;
}
