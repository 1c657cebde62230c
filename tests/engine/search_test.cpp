#include "gamera_core/search.h"

#include <doctest/doctest.h>

#include "gamera_core/cli/findings.h"
#include "tests/engine/scripted.h"

using namespace evomut::gamera;
using End = Searched::End;

namespace {

/// Six mutants. Those with an even number are alive; case 2 kills only the last.
struct Six {
  Searched searched(Scripted strategy, const Stop& stop = {}) {
    asked.clear();
    const auto oracle = [&](std::span<const std::size_t> mutants) {
      std::vector<Result> results;
      for (const std::size_t mutant : mutants) {
        asked.push_back(mutant);
        Result& result = results.emplace_back();
        if (mutant % 2 == 1) result.killers = mutant == 5 ? std::vector{2U} : std::vector{0U, 1U};
      }
      return results;
    };
    return search(subject, strategy, stop, oracle, [](const History&) { return true; });
  }

  Subject subject{.space = Space({{"A", 6, 1}}), .cases = 3};
  std::vector<std::size_t> asked;
};

}  // namespace

TEST_CASE_FIXTURE(Six, "a mutant that comes up again is run once, and counts once") {
  const Searched done = searched(Scripted({{3, 0, 3}, {0, 3}, {3, 1}}));
  CHECK(asked == std::vector<std::size_t>{3, 0, 1});
  CHECK(done.end == End::strategy);
  CHECK(done.generations == 3);
  CHECK(done.history.valid() == 3);
  CHECK(done.history.kills(1) == 2);
  CHECK(history_rows(subject, done.history.entries()) ==
        "1,A,4,1,killed,2,,,\n1,A,1,1,alive,0,,,\n3,A,2,1,killed,2,,,\n");
}

TEST_CASE_FIXTURE(Six, "stagnation counts generations in a row, and the first stop met wins") {
  const Scripted script({{1}, {0}, {3}, {0}, {2, 4, 5}});
  const auto outcome = [&](const Stop& stop) {
    const Searched done = searched(script, stop);
    return std::tuple(done.end, done.generations, asked.size());
  };
  CHECK(outcome({.stagnation = 1}) == std::tuple(End::stagnation, 1, 1));
  CHECK(outcome({.stagnation = 2}) == std::tuple(End::stagnation, 4, 3));
  CHECK(outcome({.stagnation = 3}) == std::tuple(End::exhausted, 5, 6));
  CHECK(outcome({.generations = 3, .stagnation = 2}) == std::tuple(End::generations, 3, 3));
  CHECK(outcome({.mutants = {4, false}}) == std::tuple(End::mutants, 5, 4));
}

TEST_CASE("a share is rounded up, and a generation has at least two mutants") {
  CHECK(Share{7}.of(100) == 7);
  CHECK(Share{7}.of(101) == 8);
  CHECK(Share{70, false}.of(10) == 10);
  CHECK(Parameters().generation_size(Space({{"A", 101, 1}})) == 6);
  CHECK(Parameters().generation_size(Space({{"A", 3, 1}})) == 2);
}

TEST_CASE_FIXTURE(Six, "findings are in the source's order, without the ignored, and no score") {
  subject.hints.resize(6);
  subject.hints[0] = {
      .id = "w", .file = "b.cpp", .line = 1, .column = 2, .change = "c", .probed = true};
  subject.hints[2] = {.known = Hint::Known::equivalent};
  subject.hints[4] = {.id = "x", .file = "a.cpp", .line = 9, .column = 3, .change = "d"};
  subject.hints[5] = {.id = "y", .file = "a.cpp", .line = 8, .column = 4, .change = "e"};
  CHECK(findings(subject, searched(Scripted({{0, 1, 2, 4, 5, 3}}), {.mutants = {5, false}})) ==
        "a.cpp:8:4: note: killed by case 3 alone: e [y]\n"
        "a.cpp:9:3: warning: survived: d [x]\n"
        "b.cpp:1:2: warning: not reached: c [w]\n\n"
        "Generated 5 of 6 mutants in 1 generation; stopped because --stop-mutants is met.\n"
        "Found 4 strong mutants: 3 alive, and 1 killed by one case that kills no other of these.\n"
        "Not listed: 1 known to be equivalent, or ignored by a comment.\n"
        "A search picks its own sample, so these counts are not the project's score.\n");

  subject.hints.clear();
  CHECK(
      findings(subject, searched(Scripted({{5, 4, 3, 2, 1, 0}}))) ==
      "A 1 1: survived\nA 3 1: survived\nA 5 1: survived\nA 6 1: killed by case 3 alone\n\n"
      "Generated 6 of 6 mutants in 1 generation; stopped because every mutant has been generated.\n"
      "Found 4 strong mutants: 3 alive, and 1 killed by one case that kills no other of these.\n");
}
