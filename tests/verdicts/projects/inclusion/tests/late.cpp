#include "../src/limits.h"

int main() { return spine(22) == 2 ? 0 : 1; }
