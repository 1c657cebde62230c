struct Device {
  virtual ~Device() = default;
  virtual int watts() const { return 1; }
  int plain() const { return 2; }
  int scale(int by) const { return by; }
  int size = 3;
};

struct Oven : Device {
  int watts() const override { return Device::watts() + 10; }
  int idle() const { return Device::watts(); }  // => use Oven's watts()
  int inner() const { return this->Device::size; }  // => use Oven's size
  int hidden_by_local(int size) const { return Device::size + size; }
  int not_hidden() const { return Device::plain(); }
  int scale() const { return 0; }
  int would_not_compile() const { return Device::scale(2); }
  int size = 30;
};

long observe() { return Oven().idle() + Oven().inner(); }
