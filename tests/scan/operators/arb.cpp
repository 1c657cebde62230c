struct Coins { int count; };
Coins operator+(Coins, Coins) { return {8}; }
Coins operator-(Coins, Coins) { return {2}; }
struct Text {};
Text operator+(Text, Text) { return {}; }

int product(int a, int b) { return a * b; }  // => a + b => a - b => a / b => a % b
double half(double a) { return a / 2; }  // => a + 2 => a - 2 => a * 2 => invalid: a % 2
const char* next(const char* p) { return p + 1; }  // => p - 1 => invalid: p * 1 => invalid: p / 1 => invalid: p % 1
long distance(const char* p, const char* q) { return p - q; }
Coins pooled(Coins a, Coins b) { return a + b; }  // => a - b => invalid: a * b => invalid: a / b => invalid: a % b
Text joined(Text a, Text b) { return a + b; }
template <class T> T area(T a, T b) { return a * b; }  // => a + b => a - b => a / b => invalid: a % b

int observe() {
  int seen = product(7, 3);
  seen ^= int(half(64));
  seen ^= *next(&"abc"[1]);
  seen ^= pooled({}, {}).count;
  seen ^= area(9, 4);
  return seen ^ int(area(1.0, 1.0));
}
