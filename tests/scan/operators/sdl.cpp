#include <cassert>

#define BUMP() bump()
int total = 0;
bool bump() { return total += 1; }

int observe() {
  bump();  // => delete bump()
  if (total > 0) total *= 10; else bump();  // => if (total > 0) ; else => survives: else ;
  BUMP();
  assert(bump());
  ++total;
  const bool bumped = bump();
  return total + bumped;
}
