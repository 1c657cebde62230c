#include <memory>

long sum = 0;

struct Timer {
  Timer();  // => Timer gets the compiler's default constructor
  int left = 0;
};

Timer::Timer() : left(60) {}

struct Hidden {
  Hidden();  // => Hidden gets the compiler's default constructor
  ~Hidden();
  struct Parts;
  std::unique_ptr<Parts> parts;
};

struct Hidden::Parts {};
Hidden::Hidden() : parts(new Parts) {}
Hidden::~Hidden() = default;

struct Several {
  Several() { sum += 1; }
  explicit Several(int) {}
};

struct Bound {
  Bound() : limit(1) {}
  const int limit;
};

struct Idle {
  Idle() {}
};

struct Optional {
  explicit Optional(int n = 1) { sum += n; }
};

long observe() {
  sum += Timer().left + (Hidden().parts != nullptr);
  const Optional given(2);
  return sum;
}
