#include <memory>

struct Device {
  virtual ~Device() = default;
  int shelf() const { return 1; }
  virtual int watts() const { return 2; }
};

struct Oven : Device {
  int shelf() const { return 10; }
  int watts() const override { return 20; }
  int doors() const { return 30; }
};

struct Kitchen {
  explicit Kitchen(Oven& oven) : last(&oven), first(oven), metered(&oven), opened(&oven) {
    owned = std::make_unique<Oven>();
  }
  const Oven* last;  // => Kitchen sees its last as a Device
  Oven& first;  // => Kitchen sees its first as a Device
  std::unique_ptr<Oven> owned;  // => Kitchen sees its owned as a Device
  std::shared_ptr<const Oven> shared = std::make_shared<Oven>();  // => Kitchen sees its shared as a Device
  Oven* metered;
  Oven* opened;
};

long observe() {
  Oven oven;
  const Kitchen kitchen(oven);
  long sum = 0;
  sum += (kitchen.last != nullptr ? kitchen.last->shelf() : 0) + kitchen.first.shelf();
  sum += (kitchen.owned ? kitchen.owned->shelf() : 0) + (*kitchen.shared).shelf();
  sum += kitchen.metered->watts() + kitchen.opened->shelf() + kitchen.opened->doors();
  return sum;
}
