struct Device {
  Device() : first(watts()) {}
  virtual ~Device() = default;
  virtual int watts() const { return 1; }  // => Device's own calls of watts() no longer reach an overrider
  virtual int doors() const = 0;
  virtual int never_overridden() const { return 2; }
  virtual int never_called() const { return 3; }
  int cost() const { return watts() + doors() + never_overridden(); }
  int versus(const Device* other) const;
  int first;
};

int Device::versus(const Device* other) const { return other->watts(); }

struct Oven : Device {
  int watts() const override { return 10; }
  int doors() const override { return 1; }
  int never_called() const override { return 30; }
};

long observe() {
  const Oven oven;
  return oven.cost() + oven.versus(&oven);
}
