struct Device {
  int shelf() const { return 1; }  // => Device::shelf() becomes virtual
  int other_parameters(int) const { return 2; }
  int other_result() const { return 3; }
  int throws_less() const noexcept { return 4; }
  int same() const { return 5; }
  int alone() const { return 6; }
};

struct Oven : Device {
  int shelf() const { return 10; }
  int other_parameters(long) const { return 20; }
  long other_result() const { return 30; }
  int throws_less() const { return 40; }
  int same() const { return 5; }
};

long observe() {
  Oven oven;
  const Device& device = oven;
  return device.shelf();
}
