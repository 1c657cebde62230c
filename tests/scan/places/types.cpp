struct Bits { unsigned low : 3; };
int kind(char) { return 100; }
int kind(int) { return 200; }

bool below(Bits bits, int n) { return bits.low - 4 < n; }
int overloaded(const char c) { return kind(c); }
int deduced(const short s) { auto copy = s; return sizeof copy; }
decltype(auto) passed(const int n) { return n; }
int is_set(const int* p) { return !p ? 3 : 5; }
template <class T> auto summed(const T a, const T b) { auto sum = a + b; return sum; }

long observe() {
  return below({}, {}) ^ overloaded('a') ^ deduced({}) ^ passed('b') ^ is_set(nullptr) ^
         summed('c', 'd') ^ long(summed(9L, 4L));
}
