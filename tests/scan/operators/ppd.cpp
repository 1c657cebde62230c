#include <memory>

struct Device {
  virtual ~Device() = default;
  int shelf() const { return 1; }
};

struct Oven : Device {
  int shelf() const { return 10; }
  int doors() const { return 30; }
};

struct Kitchen {
  virtual ~Kitchen() = default;
  int place(const Oven& oven) const;  // => place() sees its oven as a Device
  int share(const std::shared_ptr<Oven>& oven) const { return oven.get()->shelf(); }  // => share() sees its oven as a Device
  int open(const Oven& oven) const { return oven.shelf() + oven.doors(); }
  virtual int fixed(const Oven& oven) const { return oven.shelf(); }
  int pick(const Oven& oven) const { return oven.shelf(); }
  int pick(const Device&) const { return 0; }
};

int Kitchen::place(const Oven& oven) const { return oven.shelf(); }

int find(Oven* oven) { return oven->shelf(); }  // => find() sees its oven as a Device
int pointed_to(Oven* oven) { return oven->shelf(); }

long observe() {
  Oven oven;
  int (*pointer)(Oven*) = pointed_to;
  long sum = 0;
  sum += Kitchen().place(oven) + Kitchen().share(std::make_shared<Oven>());
  sum += find(&oven) + pointer(&oven);
  return sum;
}
