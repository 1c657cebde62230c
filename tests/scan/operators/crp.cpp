#include <utility>

constexpr long operator""_km(unsigned long long n) { return n; }
#define LIMIT 7
static_assert(LIMIT == 7);

long plain(long n) { return n + 9; }  // => n + 10
unsigned spelt() { return 0x0fU + 0xD+017; }  // => 0x10U => 0xE +017 => 020
long far() { return 3_km; }  // => 4_km
bool yes() { return true; }  // => return false
int* none() { return 0; }
int narrow() { unsigned char bytes[] = {254, 255}; return *bytes; }  // => {255, 255}
int second(std::pair<int, int> pair) { return std::get<1>(pair); }
constexpr int kLargest = LIMIT + 2147483640;
int pick(int n) {
  switch (n) {
    case 1: return n;
    case 2: return -n;  // => case 3:
  }
  return LIMIT;
}
long observe() { return plain(LIMIT) + spelt() + far() + yes() + narrow() + pick(sizeof(short)); }
