struct Device {
  virtual ~Device() = default;
  int shelf() const { return 1; }
  virtual int watts() const { return 2; }
};

struct Oven : Device {
  int shelf() const { return 10; }
  int watts() const override { return 20; }
  int doors() const { return 30; }
};

int kind(const Device*) { return 3; }
int kind(const Oven*) { return 4; }

long observe() {
  Oven oven;
  Device* device = &oven;
  long sum = 0;
  sum += static_cast<Device&>(oven).shelf();  // => delete the cast from Oven to Device
  sum += ((Oven*)device)->shelf();  // => delete the cast from Device to Oven
  sum += kind(static_cast<Device*>(&oven));  // => delete the cast from Oven to Device
  sum += static_cast<Device&>(oven).watts() + static_cast<Oven*>(device)->doors();
  return sum;
}
