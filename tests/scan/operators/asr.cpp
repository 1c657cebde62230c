int add(int total) { return total += 3; }  // => total -= 3 => total *= 3 => total /= 3 => total %= 3
char skip(const char* p) { p += 1; return *p; }  // => p -= 1 => invalid: p *= 1 => invalid: p /= 1 => invalid: p %= 1
int observe() { return add(10) * skip(&"abc"[1]); }
