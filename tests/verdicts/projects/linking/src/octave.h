#ifndef OCTAVE_H
#define OCTAVE_H

/* Both languages include it. */
static inline int octave_up(int hertz) {
  return hertz * 2;  // noticed: * 2 => + 2
}

#endif
