#include <doctest/doctest.h>

#include "gamera_core/dice.h"
#include "gamera_core/experiment/replay.h"

using namespace evomut::gamera;

namespace {

/// 400 mutants and 4 cases. One stretch of the program is weakly tested.
Matrix made_up_matrix() {
  Matrix matrix{
      .subject = {.space = Space({{"A", 40, 5}, {"B", 100, 1}, {"C", 50, 2}}), .cases = 4}};
  const Space& space = matrix.subject.space;
  Dice dice(1);
  for (std::size_t mutant = 0; mutant < space.size(); ++mutant) {
    const Fields fields = space.fields(mutant);
    const int line = 200 * fields.location / space.operators()[fields.op].locations;
    const bool alive = dice.fraction() < (line <= 40 ? 0.9 : 0.03);
    const auto killer = static_cast<std::uint32_t>(dice.below(3));
    matrix.results.push_back(
        {.killers = alive ? std::vector<std::uint32_t>() : std::vector{killer, 3U}});
    matrix.subject.hints.push_back(
        {.file = "a.cpp", .line = line, .function = std::to_string(line / 21)});
  }
  return matrix;
}

History replay(const Matrix& matrix, const std::string& name, const Parameters& parameters,
               const Stop& stop = {}) {
  return Replayer(matrix).replay(*strategies().at(name)(matrix.subject, parameters), stop);
}

std::vector<std::size_t> order_of(const History& history) {
  std::vector<std::size_t> order(history.size());
  std::ranges::transform(history.entries(), order.begin(), &History::Entry::mutant);
  return order;
}

/// The mean percentage of mutants that it takes to find 75% of the strong.
double mean_effort(const Matrix& matrix, const std::string& name, Parameters parameters,
                   int seeds) {
  const Replayer replayer(matrix);
  double total = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    parameters.seed = seed;
    const auto strategy = strategies().at(name)(matrix.subject, parameters);
    const Course course = replayer.course_of(replayer.replay(*strategy, {}), *strategy);
    total += replayer.effort_for(course, 75)->mutants_percent;
  }
  return total / seeds;
}

}  // namespace

TEST_CASE("mutants and their three fields correspond one to one") {
  const Space space({{"B", 3, 2}, {"Z", 0, 4}, {"A", 2, 1}});
  REQUIRE(space.size() == 8);
  for (std::size_t mutant = 0; mutant < 8; ++mutant)
    CHECK(space.mutant(space.fields(mutant)) == mutant);
  CHECK(space.words(7) == std::vector<std::string>{"B", "3", "2"});
  CHECK(space.operators().size() == 2);
  for (const auto& [location, attribute] : {std::pair{4, 1}, {0, 1}, {1, 0}, {1, 3}}) {
    CHECK_FALSE(space.find("B", location, attribute));
  }
}

TEST_CASE("random finds the k-th of S strong among N at k(N+1)/(S+1), on average") {
  const Matrix matrix = made_up_matrix();
  const double strong = Replayer(matrix).strong();
  const double expected = std::ceil(0.75 * strong) * 401 / (strong + 1) / 4;
  CHECK(std::abs(mean_effort(matrix, "random", {}, 300) - expected) < 1);
}

TEST_CASE("guided learns where the strong mutants are, with hints and without") {
  const Matrix matrix = made_up_matrix();
  CHECK(mean_effort(matrix, "guided", {}, 5) < 35);
  CHECK(mean_effort(matrix, "guided", {.no_hints = true}, 5) < 40);
}

TEST_CASE("without learning, guided's order does not depend on results") {
  const Matrix matrix = made_up_matrix();
  Matrix other = matrix;
  std::ranges::reverse(other.results);
  const Stop stop{.mutants = {30}};
  CHECK(order_of(replay(matrix, "guided", {.no_learning = true}, stop)) ==
        order_of(replay(other, "guided", {.no_learning = true}, stop)));
}

TEST_CASE("guided's generations start small, grow, and are spread over mutants that differ") {
  const Subject subject{.space = Space({{"A", 998, 1}, {"B", 1, 1}, {"C", 1, 1}})};
  const auto strategy = strategies().at("guided")(subject, {.population = {6, false}});
  History history(subject);
  std::vector<std::size_t> sizes;
  for (int generation = 1; generation <= 7; ++generation) {
    const auto mutants = strategy->next(history);
    sizes.push_back(mutants.size());
    for (const std::size_t mutant : mutants) history.add({generation, mutant, {}});
    CHECK((history.contains(998) && history.contains(999)));
  }
  CHECK(sizes == std::vector<std::size_t>{4, 5, 5, 6, 6, 6, 6});
}

TEST_CASE("against a clock, a costly mutant fills a generation of guided") {
  Subject subject{.space = Space({{"A", 200, 1}}), .hints = std::vector<Hint>(200, {.cost = 2})};
  const auto first = [&](bool by_cost) {
    return strategies().at("guided")(subject, {.by_cost = by_cost})->next(History(subject)).size();
  };
  CHECK(first(false) == 4);
  CHECK(first(true) == 2);
}

TEST_CASE("no strategy sees a result that it has not paid for") {
  const Matrix matrix = made_up_matrix();
  for (const auto& strategy : strategies()) {
    const Stop stop{.mutants = {15}};
    const History paid = replay(matrix, strategy.first, {}, stop);
    Matrix other = matrix;
    for (std::size_t mutant = 0; mutant < other.results.size(); ++mutant) {
      Result& result = other.results[mutant];
      if (!paid.contains(mutant)) result = {.valid = !result.alive()};
      result.seconds = mutant;
    }
    CHECK(order_of(replay(other, strategy.first, {}, stop)) == order_of(paid));
    CHECK(order_of(replay(matrix, strategy.first, {.seed = 2}, stop)) != order_of(paid));
  }
}

TEST_CASE(
    "guided takes sure survivors first, invalid mutants last, and cheap ones against a clock") {
  Matrix matrix = made_up_matrix();
  std::vector<Hint>& hints = matrix.subject.hints;
  hints[5].probed = true;
  hints[6].known = Hint::Known::invalid;
  matrix.results[6] = {};  // Keeps the replay going to its end.
  const auto order = order_of(replay(matrix, "guided", {}));
  CHECK(order.front() == 5);
  CHECK(order.back() == 6);

  for (std::size_t mutant = 0; mutant < hints.size(); mutant += 2) hints[mutant].cost = 1000;
  for (const auto mutant :
       order_of(replay(matrix, "guided", {.by_cost = true}, {.mutants = {10}}))) {
    CHECK(mutant % 2 == 1);
  }
}

TEST_CASE("gamera ends, even where breeding cannot reach every mutant") {
  const Matrix matrix = made_up_matrix();
  CHECK(replay(matrix, "gamera", {.new_percent = 0, .mutation_percent = 0}).size() < 400);
}
