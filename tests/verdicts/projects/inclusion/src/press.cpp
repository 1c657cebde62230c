#include "copied.h"
#include "limits.h"

namespace mono {
#define FACTOR 2
#include "twice.h"
#undef FACTOR
}  // namespace mono

extern "C" {
#define FACTOR 3
#include "twice.h"
}

struct Page {
  int width;
#include "members.inl"
};

int layout(int which) {
  int ink = bind<1>();
#include "steps.inl"
  const int values[] = {sheets(8), mono::plates(2), plates(2), Page{90}.columns(), ink, margin(30)};
  return values[which];
}

int copies(int minutes) {
#if SPEED == 1
  return minutes + 1;  // noticed: + 1 => - 1
#else
  return minutes * 9;  // noticed: * 9 => / 9
#endif
}
