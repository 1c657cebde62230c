#include <memory>

struct Device {
  virtual ~Device() = default;
  int shelf() const { return 1; }
  virtual int watts() const { return 2; }
  int size = 3;
};

struct Oven : Device {
  int shelf() const { return 10; }
  int watts() const override { return 20; }
  int size = 30;
};

struct Sealed : private Device {
  int shelf() const { return 100; }
};

long observe() {
  const Oven oven;
  const auto owned = std::make_unique<Oven>();
  long sum = 0;
  sum += oven.shelf();  // => use Device's shelf()
  sum += (&oven)->size;  // => use Device's size
  sum += owned->shelf();  // => use Device's shelf()
  sum += Oven().shelf();  // => use Device's shelf()
  sum += oven.watts() + Sealed().shelf();
  return sum;
}
