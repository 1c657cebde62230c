#include "octave.h"

int two_octaves_up(int hertz) { return octave_up(octave_up(hertz)); }
