#include "gamera_core/statistics.h"

#include <doctest/doctest.h>

using namespace evomut::gamera;
using doctest::Approx;

TEST_CASE("p and A12 agree with SciPy") {
  struct Known {
    std::vector<double> a;
    std::vector<double> b;
    double u;
    double p;
  };
  // scipy.stats.mannwhitneyu(a, b, method="asymptotic"), SciPy 1.10.1
  const std::vector<Known> samples = {
      {{19, 22, 16, 29, 24}, {20, 11, 17, 12}, 17.0, 0.11134688653314041},
      {{1, 2, 2, 3, 3, 3, 9, 4.5}, {2, 3, 5, 5, 8, 9, 9, 13, 7}, 14.5, 0.040887351754610834},
      {{1, 2, 3, 4, 5, 6, 7, 8, 9}, {11, 12, 13, 14, 15, 16, 17, 18}, 0.0, 0.0006355079242469125},
      {{1, 2, 3}, {1, 2, 3}, 4.5, 1.0},
      {{4, 4}, {4, 4, 4}, 3.0, 1.0},
  };
  for (const Known& known : samples) {
    CHECK(mann_whitney_p(known.a, known.b) / known.p == Approx(1).epsilon(1e-10));
    CHECK(a12(known.a, known.b) * known.a.size() * known.b.size() == Approx(known.u));
  }
}

TEST_CASE("a summary has the sample's standard deviation") {
  const Summary summary = summarise({9, 2, 4, 4, 4, 5, 5, 7});
  CHECK(summary.mean == 5);
  CHECK(summary.median == 4.5);
  CHECK(summary.min == 2);
  CHECK(summary.max == 9);
  CHECK(summary.sd == Approx(2.1380899353));
  CHECK(summarise({3}).sd == 0);
}
