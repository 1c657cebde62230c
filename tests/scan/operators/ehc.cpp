long sum = 0;

struct Jam {};

int feed() {
  try {
    throw Jam();
  } catch (const Jam&) {  // => rethrow Jam
    return 1;
  }
}

int sealed() noexcept {
  try {
    throw Jam();
  } catch (...) {
    return 2;
  }
}

struct Tray {
  ~Tray() {
    try {
      throw Jam();
    } catch (...) {
    }
  }
};

void relay() {
  try {
    sum += feed() + sealed();
  } catch (...) {
    throw;
  }
}

long observe() {
  relay();
  return sum;
}
