#include <memory>
#include <string>

struct Needy {
  explicit Needy(int) {}
};

struct Timer {
  explicit Timer(int& shared)
      : unit("s"),  // => Timer(int &) no longer initialises unit
        left(9),  // => Timer(int &) no longer initialises left
        rate(1),
        note(),
        owned(nullptr),
        limit(5),
        counter(shared),
        needy(1) {}
  std::string unit;
  int left = 0;
  int rate = 1;
  std::string note;
  std::unique_ptr<int> owned;
  const int limit;
  int& counter;
  Needy needy;
};

struct Reset {
  Reset() : left(1) { left = 2; }
  int left;
};

template <class T>
struct Pair {
  Pair()
      : first(1)  // => Pair() no longer initialises first
      , second(2)  // => Pair() no longer initialises second
  {}
  explicit Pair(T both) : second(both) {}  // => Pair(T) no longer initialises second
  Pair(T, T) : count(2) {}  // => Pair(T, T) no longer initialises count
  int count = 0;
  T first = 0;
  T second = 0;
};

long observe() {
  int shared = 0;
  const Timer timer(shared);
  long sum = 0;
  sum += timer.unit.size() + timer.left + Pair<int>().first + Pair<long>().second + Pair<int>(3).second;
  sum += Pair<int>(1, 2).count;
  return sum;
}
