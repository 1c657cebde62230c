#define API

struct Device {
  virtual ~Device() = default;
  virtual int watts() const { return 1; }
  virtual int doors() const = 0;
  virtual int shelf(int) const { return 2; }
  virtual int same() const { return 3; }
  virtual int relay(int n) const { return n; }
  virtual const Device* self() const { return nullptr; }
  virtual int operator()() const { return 4; }
};

struct Oven : Device {
  ~Oven() override {}
  API int watts() const override;  // => Oven no longer overrides watts()
  int doors() const override { return 1; }
  int shelf(int) const override { return 20; }  // Its callers would find only the next one.
  int shelf() const { return 21; }
  int same() const override { return 3; }
  int relay(int n) const override { return Device::relay(n); }
  const Oven* self() const override { return this; }  // A caller needs an Oven.
  [[nodiscard]] int operator()() const final { return 40; }  // => Oven no longer overrides operator()()
  int own = 0;
};

int Oven::watts() const {
  return 10;
}

template <class T>
struct Fan : Oven {
  int doors() const override;  // => Fan no longer overrides doors()
};

template <class T>
int Fan<T>::doors() const { return sizeof(T); }

long observe() {
  const Oven oven;
  return oven.watts() + oven.shelf(1) + oven.self()->own + oven() + Fan<int>().doors();
}
