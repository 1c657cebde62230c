template <int N> struct Size { static int get() { return N; } };
constexpr int twice(int n) { return n * 2; }
constexpr int bigger(int n) { const int step = 3; return n + step; }

int sized() { const int lanes = 6 / 2; return Size<lanes>::get(); }
int captured() { const int limit = 4; return [] { return limit; }(); }
int narrowed() { const int code = 65; const char text[] = {code, 2}; return *text; }
int folded() { const int ten = twice(5); return ten; }
int cached() { static const int once = 7; return once; }
template <class T> int words() { if constexpr (sizeof(T) > 4) return 2; else return 1; }

long observe() {
  int run_time = sizeof(int);
  return sized() ^ captured() ^ narrowed() ^ folded() ^ cached() ^ words<int>() ^ bigger(run_time);
}
