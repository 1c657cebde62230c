int take(const int*& next) { return *next++; }  // => *next-- => *++next
int raise(int* level) { return ++*level; }  // => --*level => (*level)++
void count(int& calls) { ++calls; }  // => --calls => equivalent: calls++
int* address(int& n) { return &++n; }  // => &--n => invalid: &n++
struct Pair { int first; };
int first(const Pair* p) { return p++->first; }  // => survives: p-- ->first => (++p)->first

int observe() {
  const int items[] = {1, 20, 300};
  const Pair pairs[] = {{1}, {2}, {3}};
  const int* next = &items[1];
  int level = 5;
  int seen = take(next);
  seen += *next + raise(&level) + first(&pairs[1]);
  count(level);
  return seen + *address(level) * 1000;
}
