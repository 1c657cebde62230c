#include <utility>

struct Key { bool operator==(Key) const { return true; } };
bool adult(int age) { return age >= 18; }  // => age < 18 => age <= 18 => age > 18 => age == 18 => age != 18
bool missing(int* p) { return p == nullptr; }  // => invalid: p < n => invalid: p <= n => invalid: p > n => invalid: p >= n => p != n
using Keys = std::pair<Key, int>;
bool same(Keys a, Keys b) { return a == b; }  // => invalid: a < b => invalid: a <= b => invalid: a > b => invalid: a >= b => a != b
template <bool B> int flag() { return B; }
int small() { return flag<1 < 2>(); }  // => survives: <1 <= 2> => <(1 > 2)> => <(1 >= 2)> => <1 == 2> => survives: <1 != 2>

int observe() {
  return adult(17) + 2 * adult(18) + 4 * adult(19) + 8 * missing(nullptr) + 16 * same({}, {}) + 32 * small();
}
