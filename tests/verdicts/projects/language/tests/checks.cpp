#include <string.h>

#include "constants.h"
#include "garden.h"

#define CHECK(condition) \
  if (!(condition)) return 1

bool fractions_hold();

int main() {
  const int seeds = doubled(2);
  CHECK(seeds == 4);
  CHECK(sizeof(Plot) == 6);
  CHECK(trays<char>() == 1 && trays<int>() == 5);
  CHECK(middle(3, 3) == 3 && taller(2, 1) && fractions_hold());

  CHECK((Litres{5} - Litres{3}).amount == 2);
  Sprinkler sprinkler(2);
  CHECK(sprinkler.heads == 4);
  CHECK(!sprinkler.all_wet(false, false) && sprinkler.probes == 1);
  sprinkler.water(1);
  CHECK(sprinkler.given[0] == 5 && sprinkler.next == 1);
  CHECK(left_over(9, 2, 2) == 5);

  CHECK(area(2) == 9 && per_row(8, 2) == 4);
  CHECK(label(2, 2).value == 4 && strcmp(label(2, 2).text, "rows * columns") == 0);
  CHECK(own_line() == 25);

  Valve valve{3};
  CHECK(valve.delay == 8 && turn_up(valve) == 1);
  CHECK(spacing(16) == 4 && brightness(50) == 200 && tallest(4, 2) == 4);
  CHECK(halvings(8) == 3 && season(7) == 2);

  remembered(1);
  CHECK(first_frost() == 300 && last_frost() == 105 && remembered(50) == 8);
}
