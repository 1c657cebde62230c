#include <stdio.h>

// It runs during the build, and never in a test.
int main() {
  const int pitch = 400;
  int offset = 20;
  offset *= 2;  // noticed: *= => +=
  printf("int concert_pitch() { return %d; }\n", pitch + offset);
}
