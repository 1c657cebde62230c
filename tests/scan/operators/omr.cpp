struct Timer {
  void set(int hours) { left = 60 * hours; }
  void set(int hours, int minutes) {  // => set(int, int) only calls set(int)
    left = 60 * hours + minutes;
  }
  int read() const { return left; }
  long read(int unit) const { return left / unit; }  // => read(int) const only calls read() const
  void add(int minutes) { add(minutes, 1); }
  void add(int minutes, int times) { left += minutes * times; }  // The other calls it back.
  void name() {}
  const char* name(int) { return "timer"; }  // The other has no result.
  int half(int minutes) { return minutes / 2; }
  long half(long minutes) { return minutes / 2; }  // => half(long) only calls half(int)
  void ring() {}
  void ring(int) { ring(); }
  int left = 0;
};

long observe() {
  Timer timer;
  timer.set(1, 30);
  return timer.read(10) + timer.half(1L << 40);
}
