#include "ferry.h"

#include <stdlib.h>

static int cars_aboard = 0;
static int open_lanes = 0;

void open_harbour() {
  cars_aboard += 3;  // noticed: += => -=
  open_lanes = 4;
}

void board(int cars) { cars_aboard += cars; }

// The case that calls it passes with either edit; a later one fails.
void unload(int cars) {
  cars_aboard -= cars;  // noticed: -= => +=  // noticed: -= => *=
}

int aboard() { return cars_aboard; }

// Its case would fail if it ran without those before it.
int lanes() {
  if (open_lanes == 0) open_lanes = 4;  // unnoticed: == 0 => < 0
  return open_lanes;
}

int fare(int metres) {
  return metres >= 6 ? 50 : 30;  // noticed: >= 6 => > 6  // unnoticed: >= 6 => == 6
}

void check_weight(int tonnes) {
  if (tonnes > 40) abort();  // noticed: > 40 => == 40  // unnoticed: > 40 => >= 40
}

// Only a disabled case checks it.
int night_fare(int metres) {
  return metres + 10;  // unnoticed: + 10 => - 10
}

// Its case skips itself on the wrong value.
int tide(int hour) {
  return hour % 12;  // unnoticed: % 12 => + 12
}
