#include "gamera_core/probit.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gamera_core/statistics.h"
#include "gamera_core/traits.h"

using namespace evomut::gamera;
using doctest::Approx;

TEST_CASE("one answer gives a weight the mean and the variance of its exact posterior") {
  Probit model;
  Traits example = {{model.add_weight({0.3, 0.5}), 2}};
  CHECK(model.chance(example) == Approx(normal_below(0.6 / std::sqrt(3))));

  for (const bool positive : {true, true, false}) {  // Each takes the place of the one before.
    double mass = 0;
    double mean = 0;
    double square = 0;
    for (int step = -800; step <= 800; ++step) {
      const double w = step / 100.0;
      const double density =
          std::exp(-(w - 0.3) * (w - 0.3)) * normal_below(positive ? 2 * w : -2 * w);
      mass += density;
      mean += density * w;
      square += density * w * w;
    }
    mean /= mass;
    const double variance = square / mass - mean * mean;
    model.learn(example, positive);
    CHECK(model.chance(example) == Approx(normal_below(2 * mean / std::sqrt(1 + 4 * variance))));
  }
}

TEST_CASE("doubt lowers an uncertain weight most, and the unthinkable breaks nothing") {
  Probit model;
  const Traits example = {{model.add_weight({0, 2})}, {model.add_weight({0, 1})}};
  model.doubt(example);
  CHECK(model.chance({&example[0], 1}) == Approx(normal_below(-0.4 / std::sqrt(3))));
  CHECK(model.chance({&example[1], 1}) == Approx(normal_below(-0.2 / std::numbers::sqrt2)));

  Traits sure = {{model.add_weight({100, 1})}};
  model.learn(sure, false);
  CHECK(model.chance(sure) == Approx(1));
}

namespace {

long weights_in_common(const Traits& a, const Traits& b) {
  return std::ranges::count_if(a, [&](const Probit::Term& term) {
    return std::ranges::count(b, term.weight, &Probit::Term::weight) > 0;
  });
}

}  // namespace

TEST_CASE("without hints, nearer locations share more weights, also across operators") {
  Probit model;
  const auto traits = traits_of({Space({{"A", 1000, 1}, {"B", 100, 1}})}, false, model);
  const auto shared = [&](std::size_t other) {
    return weights_in_common(traits[0], traits[other]);
  };
  const std::vector<long> counts = {shared(1), shared(5), shared(20), shared(90), shared(500)};
  CHECK(std::ranges::adjacent_find(counts, std::less_equal()) == counts.end());
  CHECK(shared(1000) > shared(1050));
}

TEST_CASE("a long change weighs no more than a short one") {
  const auto chance = [](const std::string& change) {
    Probit model;
    return model.chance(traits_of({Space({{"A", 1, 1}}), 1, {{.change = change}}}, true, model)[0]);
  };
  CHECK(chance("a") == Approx(chance("a b c d")));
}

TEST_CASE("mutants share a weight for each thing that they have in common") {
  const Hint first{.file = "a",
                   .line = 1,
                   .function = "f",
                   .change = "drop a_1",
                   .probed = true,
                   .reaching = {2, 1},
                   .differing = {1, 2}};
  const auto shared = [&](const auto& change) {
    Hint second = first;
    change(second);
    Probit model;
    const auto traits =
        traits_of({Space({{"A", 1, 1}, {"B", 1, 1}}), 9, {first, second}}, true, model);
    return weights_in_common(traits[0], traits[1]);
  };
  const auto all = shared([](Hint&) {});
  CHECK(shared([](Hint& hint) { hint.file = "b"; }) == all - 3);
  CHECK(shared([](Hint& hint) { hint.line = 40; }) == all - 2);
  CHECK(shared([](Hint& hint) { hint.line = 2; }) == all - 1);
  CHECK(shared([](Hint& hint) { hint.function = "g"; }) == all - 1);
  CHECK(shared([](Hint& hint) { hint.change = "(a_1, drop)"; }) == all - 1);
  CHECK(shared([](Hint& hint) { hint.change = "drop a"; }) == all - 2);
  CHECK(shared([](Hint& hint) { hint.reaching = {3, 3}; }) == all - 1);
  CHECK(shared([](Hint& hint) { hint.differing = hint.reaching; }) == all - 3);
}

TEST_CASE("before any result, few cases and unreached neighbours make a mutant likelier strong") {
  const std::vector<Hint> hints = {
      {.function = "A::idle", .probed = true},
      {.function = "A::busy", .probed = true, .reaching = {1}, .differing = {1}},
      {.function = "B::busy", .probed = true, .reaching = {50}, .differing = {50}},
      {.function = "A::idle"},
      {.function = "A::other"},
      {.function = "A::busy"},
      {.function = "C::other"}};
  Probit model;
  const auto traits = traits_of({Space({{"A", 7, 1}}), 50, hints}, true, model);
  const auto chance = [&](std::size_t mutant) { return model.chance(traits[mutant]); };
  CHECK(chance(1) > chance(2));
  CHECK(chance(3) > chance(4));
  CHECK(chance(4) > chance(5));
  CHECK(chance(5) == chance(6));
}
