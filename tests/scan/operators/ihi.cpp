namespace power {
class Device {
 public:
  void plug() { volts = 230, label = "on"; }

 protected:
  int volts = 5;
  const char* label = "off";
  int unused = 0;
};

class Oven : public Device {  // => Oven has its own label => Oven has its own volts
 public:
  int watts() const { return 10 * volts + label[1]; }

 private:
  int private_last = 0;
};
}  // namespace power

template <class T>
struct Store {
  T level = 7;
  T& alias = level;
};

template <class T>
struct Tank : Store<T> {  // => Tank has its own level
  T read() const { return this->level + this->alias; }
};

long observe() {
  power::Oven oven;
  oven.plug();
  return oven.watts() + Tank<int>().read() + Tank<long>().read();
}
