bool is_even(int n) { return n % 2 == 0; }  // => return false; => return true;
bool always() { return true; }  // => return false;
double half(double n) { return n / 2; }  // => return 0;
int zero() { return 0; }
const char* name() { return "x"; }  // => return nullptr;
int& same(int& n) { return n; }
auto deduced(long n) { return n; }
int observe() {
  return is_even(1) + 2 * is_even(2) + 4 * always() + half(16) + 16 * !name();  // => return 0;
}
