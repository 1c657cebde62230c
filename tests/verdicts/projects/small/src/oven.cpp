#include "oven.h"

bool is_hot(int degrees) {
	return /* é */ degrees > 200;  // noticed: > 200 => < 200  // unnoticed: > 200 => >= 200
}

int minutes(int loaves) {
  int total = 30;
  for (int loaf = 1; loaf < loaves; ++loaf)  // noticed: < loaves => <= loaves
    total += 5;  // noticed: += => -=
  return total;
}
