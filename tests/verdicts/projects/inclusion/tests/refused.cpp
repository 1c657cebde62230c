#include "../src/limits.h"

int empty = bind<0>();
