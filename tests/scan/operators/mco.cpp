#include <memory>

struct Door {
  void open() { ++opened; }
  int opened = 0;
};

struct House {
  void enter() { front.open(); }  // => call open() on back => call open() on cellar
  void sneak(int front) { cellar->open(), (void)front; }  // => call open() on back => call open() on front
  Door front;
  Door back;
  const Door painted{};
  std::unique_ptr<Door> cellar = std::make_unique<Door>();
};

long observe() {
  House house;
  house.enter();
  house.sneak(0);
  return 100 * house.front.opened + 10 * house.back.opened + house.cellar->opened;
}
