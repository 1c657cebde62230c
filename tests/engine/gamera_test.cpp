#include <doctest/doctest.h>

#include <numeric>
#include <set>

#include "gamera_core/strategy.h"

using namespace evomut::gamera;

namespace {

/// gamera's first two generations.
struct Bred {
  std::vector<Fields> parents;
  std::vector<Fields> children;
};

/// The parents get the `results` in turn.
Bred breed(const Space& space, const Parameters& parameters, const std::vector<Result>& results) {
  const Subject subject{.space = space, .cases = 3};
  const auto strategy = strategies().at("gamera")(subject, parameters);
  History history(subject);
  Bred bred;
  for (const std::size_t mutant : strategy->next(history)) {
    if (!history.contains(mutant)) {
      history.add({1, mutant, results[bred.parents.size() % results.size()]});
    }
    bred.parents.push_back(space.fields(mutant));
  }
  for (const std::size_t mutant : strategy->next(history)) {
    bred.children.push_back(space.fields(mutant));
  }
  return bred;
}

}  // namespace

TEST_CASE("gamera's mutation changes one field, by a small step either way") {
  const Space space({{"A", 1000, 5}, {"B", 1000, 5}, {"C", 1000, 5}});
  for (const bool fixed : {false, true}) {
    std::set<int> operators;
    std::set<int> locations;
    std::set<int> attributes;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const auto [parents, children] = breed(space,
                                             {.seed = seed,
                                              .population = {2, false},
                                              .new_percent = 0,
                                              .mutation_percent = 100,
                                              .fixed_attribute = fixed,
                                              .step = 2},
                                             {{}, {.valid = false}});
      for (const Fields& child : children) {
        const Fields& parent = parents[0];  // An invalid mutant is never one.
        operators.insert((child.op + 3 - parent.op) % 3);
        locations.insert((child.location + 1000 - parent.location) % 1000);
        attributes.insert((child.attribute + 5 - parent.attribute) % 5);
        const std::vector same = {child.op == parent.op, child.location == parent.location,
                                  child.attribute == parent.attribute};
        CHECK(std::count(same.begin(), same.end(), true) == 2);
      }
    }
    CHECK(operators == std::set{0, 1, 2});
    CHECK(locations == std::set{998, 999, 0, 1, 2});
    CHECK(attributes == (fixed ? std::set{0} : std::set{0, 1, 2, 3, 4}));
  }
}

TEST_CASE("gamera's mutation takes the only field that has another value") {
  for (const Space& space :
       {Space({{"A", 2, 1}}), Space({{"A", 1, 2}}), Space({{"A", 1, 1}, {"B", 1, 1}})}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const auto [parents, children] = breed(
          space, {.seed = seed, .new_percent = 0, .mutation_percent = 100}, {{}, {.valid = false}});
      CHECK((children[0] != parents[0] && children[1] == children[0]));
    }
  }
}

TEST_CASE("gamera's crossover swaps the operators, or the attributes") {
  const Space space({{"A", 1000, 50}, {"B", 1000, 50}});
  for (const bool fixed : {false, true}) {
    int operators = 0;
    int attributes = 0;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
      const auto [parents, children] = breed(space,
                                             {.seed = seed,
                                              .population = {2, false},
                                              .new_percent = 0,
                                              .mutation_percent = 0,
                                              .fixed_attribute = fixed},
                                             {{}});
      const Fields& a = parents[0];
      const Fields& b = parents[1];
      if (a.op == b.op || a.attribute == b.attribute || children[0] == children[1]) continue;
      const auto has = [&, &bred = children](const Fields& child) {
        return std::ranges::count(bred, child) == 1;
      };
      if (has({b.op, a.location, a.attribute})) {
        CHECK(has({a.op, b.location, b.attribute}));
        ++operators;
      } else {
        CHECK((has({a.op, a.location, b.attribute}) && has({b.op, b.location, a.attribute})));
        ++attributes;
      }
    }
    CHECK(operators > 30);
    CHECK((fixed ? attributes == 0 : attributes > 30));
  }
}

TEST_CASE("gamera draws a tenth of a generation anew, and parents by their fitness") {
  // With one operator and one attribute, a crossover's children are their parents.
  const auto shares = [&](const std::string& fitness, const std::vector<Result>& results) {
    constexpr int seeds = 300;
    std::vector<double> counts(results.size() + 1);
    for (std::uint64_t seed = 0; seed < seeds; ++seed) {
      const auto [parents, children] = breed(
          Space({{"A", 5000, 1}}),
          {.seed = seed, .population = {20, false}, .mutation_percent = 0, .fitness = fitness},
          results);
      for (const Fields& child : children) {
        const std::size_t parent = std::ranges::find(parents, child) - parents.begin();
        counts[parent == parents.size() ? results.size() : parent % results.size()] += 1.0 / seeds;
      }
    }
    return counts;
  };
  const auto near = [](const std::vector<double>& counts, const std::vector<double>& fitness) {
    const double total = std::reduce(fitness.begin(), fitness.end());
    for (std::size_t kind = 0; kind < fitness.size(); ++kind) {
      CHECK(std::abs(counts[kind] - 18 * fitness[kind] / total) < 0.35);
    }
    CHECK(std::abs(counts.back() - 2) < 0.05);
  };
  // Five parents of each kind, so M = 15 and T = 3. Case 0 kills 10, and case 1 kills 5.
  const std::vector<Result> results = {{}, {.killers = {0}}, {.killers = {0, 1}}, {.valid = false}};
  near(shares("sum", results), {45, 35, 30, 0});
  near(shares("killers", results), {3, 2, 1, 0});
  near(shares("inverse", results), {1, 1.0 / 11, 1.0 / 16, 0});
  near(shares("sum", {{.valid = false}, {.valid = false}}), {1, 1});
}
