#include "garden.h"

bool Sprinkler::probe(bool wet) {
  ++probes;
  return wet;
}

// With two dry beds the value is the same, and only the count of probes tells.
bool Sprinkler::all_wet(bool front, bool back) {
  return probe(front) && probe(back);  // noticed: && => ||
}

// The index must be evaluated once.
void Sprinkler::water(int litres) {
  given[next++] *= litres;  // unnoticed: *= => /=  // noticed: *= => +=
}

// Without parentheses, the first would give another value.
int left_over(int stock, int rows, int each) {
  return stock - rows * each;  // unnoticed: rows * each => (rows + each)  // noticed: stock - => stock +
}
