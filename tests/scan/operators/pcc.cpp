struct Device {
  virtual ~Device() = default;
  int shelf() const { return 1; }
  int plain() const { return 2; }
};

struct Oven : Device {
  int shelf() const { return 10; }
  int doors() const { return 20; }
};

struct Grill : Oven {
  int shelf() const { return 100; }
};

long observe() {
  Grill grill;
  Oven oven;
  Device* device = &oven;
  long sum = 0;
  sum += static_cast<const Oven&>(grill).shelf();  // => cast to Device
  sum += (dynamic_cast<Grill*>(device) != nullptr);  // => cast to Oven
  sum += static_cast<Oven&>(grill).plain() + static_cast<Oven&>(grill).doors();
  return sum;
}
