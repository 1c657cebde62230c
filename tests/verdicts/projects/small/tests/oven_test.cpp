#include "../src/oven.h"

int main() { return is_hot(250) && !is_hot(20) && minutes(3) == 40 && racks == 3 ? 0 : 1; }
