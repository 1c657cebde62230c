#define SQUARE(x) ((x) * (x))
#define LENGTH(x) (sizeof #x + (x))
#define CALL(f) f()
struct Counter {
  int value = 1;
  Counter(const int step = 2) : step_(step) {}
  int next() { return value += step_; }
  const int step_;
};

int macros(const int a) { return SQUARE(a - 1) ^ LENGTH(a); }
int nested(const int a) { return CALL([&] { return a > 3; }); }
int jumps(const int a) { if (a) goto end; return 4; end: return 5; }
int cases(const char c) { int n{}; switch (c) { case 'a': n = 6; [[fallthrough]]; default: n++; } return n; }

long observe() { return macros('a') ^ nested('b') ^ jumps('c') ^ cases('a') ^ Counter().next(); }
