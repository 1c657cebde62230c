struct Timer {
  int set(int hours) { return 60 * hours; }
  int set(int hours, int minutes) { return 60 * hours + minutes; }
  int ring(int times = 1) { return times; }
  int needs_all(int a, int b) { return a + b; }
  static int round(int n, int step = 5) { return n / step; }
  int again(int n) { return again(n, 2); }
  int again(int n, int times) { return n * times; }
};

int pad(int width, int extra = 0) { return width + extra; }

long observe() {
  Timer timer;
  long sum = 0;
  sum += timer.set(1, 30);  // => call set() without its last argument
  sum += timer.ring(3);  // => call ring() without its last argument
  sum += Timer::round(20, 10);  // => call round() without its last argument
  sum += pad(1, 2);  // => call pad() without its last argument
  sum += timer.ring(1) + timer.needs_all(1, 2) + timer.again(4);
  return sum;
}
