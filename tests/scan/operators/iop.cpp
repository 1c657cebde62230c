struct Device {
  virtual ~Device() = default;
  virtual void start() { state *= 2; }
  virtual bool set(int to) { return state = to; }
  virtual void stop() { state = 0; }
  int state = 1;
};

struct Oven : Device {
  void start() override {
    state += 1;
    Device::start();  // => call Device::start() first => call Device::start() last
    state += 3;
  }
  bool set(int to) override {
    const int safe = to / 2;
    Device::set(safe);  // => call Device::set() last
    state += 1;
    return true;
  }
  void stop() override { Device::stop(); }
};

long observe() {
  Oven oven;
  oven.start();
  long sum = 0;
  sum += oven.state;
  oven.set(8);
  sum += oven.state;
  return sum;
}
