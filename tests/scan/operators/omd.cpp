struct Timer {
  void wait(int seconds) { waited += seconds; }  // => Timer no longer has the overload wait(int)
  void wait(double seconds);  // => Timer no longer has the overload wait(double)
  void name(int) {}
  void name(const char*) {}
  void pointed_to(int) {}
  void pointed_to(long) {}
  int& twin() { return waited; }
  const int& twin() const { return waited; }
  int waited = 0;
};

void Timer::wait(double seconds) { waited += static_cast<int>(seconds * 1000); }

long observe() {
  Timer timer;
  timer.wait(2);
  timer.wait(0.5);
  void (Timer::*pointer)(int) = &Timer::pointed_to;
  void (Timer::*other)(long) = &Timer::pointed_to;
  (timer.*pointer)(1);
  (timer.*other)(1);
  return timer.twin();
}
