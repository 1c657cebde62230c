#include "horn.h"

void Horn::warn(int metres) {
  if (metres < 200) emit sounded();  // noticed: < 200 => <= 200  // unnoticed: < 200 => != 200
}
