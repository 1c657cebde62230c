#include "mutator/store/columns.h"

#include <doctest/doctest.h>

#include <random>

namespace evomut {

TEST_CASE("lists of cases come out of the store as they went in") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    std::mt19937 random(seed);
    std::vector<std::uint32_t> cases;
    for (std::uint32_t one = 0; one < seed; ++one) {
      if (random() % 3 != 0) cases.push_back(one);
    }
    CHECK(unpack_cases(pack_cases(cases)) == cases);
  }
}

}  // namespace evomut
