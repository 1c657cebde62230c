struct Device {
  virtual ~Device() = default;
  virtual void start() { ++starts; }
  int starts = 0;
};

struct Oven : Device {
  void start() override { starts += 10; }
  void clean() {}
};

struct Kettle : Device {
  void clean() {}
};

struct Stranger {
  void start() {}
};

struct Kitchen {
  void cook() { oven.start(); }  // => call start() on kettle
  void tidy() { oven.clean(); }
  Oven oven;
  Oven spare;
  Kettle* kettle;
  Stranger stranger;
};

long observe() {
  Kettle kettle;
  Kitchen kitchen{{}, {}, &kettle, {}};
  kitchen.cook();
  return kitchen.oven.starts + kettle.starts;
}
