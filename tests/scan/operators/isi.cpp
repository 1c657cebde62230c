struct Device {
  virtual ~Device() = default;
  virtual int watts() const { return 1; }
  virtual int doors() const = 0;
  int size = 3;

 private:
  virtual int code() const { return 4; }
};

struct Oven final : Device {
  int watts() const override { return 10; }
  int doors() const override { return 1; }
  int code() const override { return 40; }
  int bill() const { return 2 * watts() + doors() + code(); }  // => use Device's watts()
  int room() const { return this->size; }  // => use Device's size
  int size = 30;
};

template <class T>
struct Meter {
  T read() const { return 1; }
};

template <class T>
struct Smart : Meter<T> {
  T read() const { return 2; }
  T twice() const { return 2 * read(); }  // => use Meter's read()
};

long observe() {
  return Oven().bill() + Oven().room() + Smart<int>().twice() + Smart<long>().twice();
}
