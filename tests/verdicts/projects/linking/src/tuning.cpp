#include <pthread.h>

#include "octave.h"

// The same value for either edit, so that only the C file tells.
int lowest_overtone() { return octave_up(2); }

constexpr int strings(int courses) { return courses * 2; }  // noticed: * 2 => - 2
int guitar_strings(int courses) { return strings(courses); }

static void* sharpen(void* note) {
  *static_cast<int*>(note) += 1;  // noticed: += => -=
  return nullptr;
}

int sharp(int note) {
  pthread_t thread = pthread_t();
  if (pthread_create(&thread, nullptr, sharpen, &note) == 0) pthread_join(thread, nullptr);
  return note;
}
