#include <assert.h>

#include "garden.h"

#define TIMES_ITSELF(x) x * x
#define LABEL(x) Label{#x, x}

int area(int side) {
  return TIMES_ITSELF((side + 1));  // noticed: + 1 => - 1
}

int per_row(int plants, int rows) {
  assert(rows > 0);
  return plants / rows;  // noticed: / rows => % rows
}

// The value is the same, and only the text tells.
Label label(int rows, int columns) {
  return LABEL(rows * columns);  // noticed: * columns => + columns
}

int own_line() {
  const bool early = __LINE__ <  // unnoticed: < => <=
                     100;
  return early ? __LINE__ : 0;
}
