#include "garden.h"

int spacing(int width, int plants) { return width / plants; }

unsigned turn_up(Valve& valve) {
  valve.level += 6;  // noticed: += => *=  // noticed: += => -=
  return valve.level;
}

int brightness(unsigned char shade) {
  const unsigned char full{200 + 50};  // invalid: + 50 => * 50  // noticed: + 50 => - 50
  return full - shade;
}

int tallest(int a, int b) {
  const auto beats = [&](int other) { return a > other; };  // unnoticed: a > => a >=  // noticed: a > => a <
  return beats(b) ? a : b;
}

int halvings(int count) {
  int steps = 0;
again:
  count /= 2;  // noticed: /= => -=
  ++steps;
  if (count > 1) goto again;  // noticed: > 1 => >= 1
  return steps;
}

int season(int month) {
  switch (month) {
    case 6 + 1:  // noticed: + 1 => - 1  // invalid: + 1 => % 1
      return 2;
    case 0:
      return 4;
    default:
      return 1;
  }
}
