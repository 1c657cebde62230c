#include "constants.h"

bool fractions_hold() { return middle(1.0, 2.0) == 1.5 && !taller(0.5, 0.5); }
