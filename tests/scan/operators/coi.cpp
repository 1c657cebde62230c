#define IS_SET(p) ((p) != nullptr)
#define UNLESS(x) if (!(x))

int observe() {
  int seen = 0;
  int* pointer = &seen;
  if (pointer) seen += 1;  // => if (!(pointer))
  if (IS_SET(pointer)) seen += 2;  // => if (!(IS_SET(pointer)))
  if (int* copy = pointer) *copy += 4;
  UNLESS(pointer) seen += 8;
  for (int round = 0; round < 2; ++round) seen += 16;  // => ; !(round < 2);
  return seen > 0 ? seen : -1;  // => !(seen > 0) ?
}
