#include "garden.h"

static int day_of(int month) {
  return month * 30;  // noticed: * 30 => + 30
}
static const int first = day_of(10);
int first_frost() { return first; }

namespace {
struct Almanac {
  explicit Almanac(int offset) {
    last = 100 + offset;  // noticed: 100 + => 100 -
  }
  int last = 0;
};
__attribute__((init_priority(200))) Almanac almanac(5);
}  // namespace
int last_frost() { return almanac.last; }

// The first call fills it, and only a later one checks it.
int remembered(int day) {
  static const int noted = day + 7;  // noticed: + 7 => - 7
  return noted;
}
