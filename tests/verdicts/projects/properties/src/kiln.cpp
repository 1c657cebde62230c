#include <stdio.h>
#include <stdlib.h>

#include "../tests/dispatch.h"

bool can_fire(int degrees) {
  return degrees < 1300;  // noticed: < 1300 => > 1300  // unnoticed: < 1300 => <= 1300
}

int hours(int loads) {
  return loads * 4;  // noticed: * 4 => + 4
}

void warm(int rate) {
  if (rate > 50) puts("cracked");  // noticed: > 50 => != 50  // unnoticed: > 50 => == 50
}

int spare_status(int cones) {
  return cones == 0 ? 77 : 0;  // unnoticed: == 0 => != 0
}

int glaze(int layers) {
  return layers + 3;  // noticed: + 3 => * 3
}

int pots(int shelves) {
  return shelves * 3;  // noticed: * 3 => + 3
}

int shrunk(int size) {
  return size - 5;  // noticed: - 5 => + 5
}

int morning(int hour) {
  return hour + 1;  // noticed: + 1 => - 1
}

int evening(int hour) {
  return hour * 2;  // unnoticed: * 2 => + 2  // noticed: * 2 => - 2
}

int draught(int vents) {
  return vents + 5;  // unnoticed: + 5 => - 5  // unnoticed: + 5 => * 5  // unnoticed: + 5 => / 5
}
