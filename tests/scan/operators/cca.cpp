#include <memory>

struct Tray {
  Tray() = default;
  Tray(const Tray& other);  // => Tray gets the compiler's copy constructor
  Tray& operator=(const Tray& other) {  // => Tray gets the compiler's copy assignment
    copies = other.copies + 10;
    return *this;
  }
  int copies = 0;
};

Tray::Tray(const Tray& other) : copies(other.copies + 1) {}

struct Swapped {
  Swapped& operator=(Swapped other) {  // => Swapped gets the compiler's copy assignment
    copies = other.copies + 1;
    return *this;
  }
  int copies = 0;
};

struct Plain {
  Plain(const Plain& other) : size(other.size) {}
  Plain& operator=(const Plain& other) {
    if (this != &other) size = other.size;
    return *this;
  }
  int size;
};

struct Unique {
  Unique(const Unique& other) : item(new int(*other.item)) {}
  std::unique_ptr<int> item;
};

class Forbidden {
  Forbidden(const Forbidden&);
};

long observe() {
  Tray first;
  const Tray second = first;
  first = second;
  Swapped swapped;
  swapped = Swapped();
  return first.copies + second.copies + swapped.copies;
}
