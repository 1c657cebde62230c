#include <memory>

struct Device {
  explicit Device(int) {}
  virtual ~Device() = default;
  virtual int watts() const { return 1; }
};

namespace kitchen {
struct Oven : Device {
  using Device::Device;
  int watts() const override { return 10; }
};
}  // namespace kitchen

struct Abstract : Device {
  using Device::Device;
  virtual void clean() = 0;
};

struct OtherArguments : Device {
  OtherArguments() : Device(0) {}
};

long observe() {
  const std::unique_ptr<Device> raw(new Device(1));  // => create Oven
  const std::unique_ptr<Device> unique = std::make_unique<Device>(2);  // => create Oven
  const auto shared = std::make_shared<Device>(3);  // => create Oven
  return raw->watts() + unique->watts() + shared->watts();
}

struct TooLate : Device {
  using Device::Device;
};
