struct Device {
  explicit Device(int power = 1) : watts(power) {}
  int watts;
};

struct Door {
  explicit Door(int) {}
};

class Lamp {
  Lamp() = default;

 public:
  explicit Lamp(int) {}
};

struct Oven : Device, Door, Lamp {
  Oven() : Device(1), Door(1), Lamp(1) {}
  explicit Oven(int power) : Device(power), Door(2), Lamp(2) {}  // => Oven builds its Device with the default constructor
};

template <class Base>
struct Boosted : Base {
  Boosted() : Base(99) {}  // => Boosted builds its Device with the default constructor
};

long observe() { return Oven(5).watts + Boosted<Device>().watts; }
