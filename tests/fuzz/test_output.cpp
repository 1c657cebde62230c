#include <algorithm>
#include <cmath>

#include "mutator/suite/framework.h"
#include "mutator/suite/reader.h"
#include "tests/fuzz/harness.h"

namespace evomut::fuzz {
namespace {

std::vector<Test> a_test_of_each_kind() {
  std::vector<Test> tests;
  for (const Framework* framework : frameworks()) {
    tests.push_back({.command = {"test"}, .framework = std::string(framework->name), .program = 0});
  }
  tests.push_back({.fail_patterns = {Pattern::cmake("^lost\n$", "")},
                   .framework = std::string(patterns_framework.name),
                   .passed = Pattern::re2(R"(^\[pass\] (.*?)( \[.*)?$)", ""),
                   .failed = Pattern::re2(R"(^\[fail\]( .*)?)", "")});
  return tests;
}

Reader having_read(const Test& test, std::string_view output) {
  Reader reader(test);
  reader.feed(output);
  return reader;
}

void try_runs(const Test& test, const Ending& ending, std::string_view unmutated,
              std::string_view mutated) {
  const std::vector<Case> baseline = having_read(test, unmutated).cases();
  for (const Case& each : baseline) {
    require(std::isfinite(each.seconds) && each.seconds >= 0, "a case's time is 0 or more");
    require(each.output_end <= unmutated.size(), "a case ends within the output");
  }

  const Reader reader = having_read(test, mutated);
  TestResult result = reader.result(ending, baseline);
  require(result.cases.size() == baseline.size(), "each case has an outcome");
  require(std::ranges::any_of(result.cases, is_failure) == is_failure(result.outcome),
          "some case fails exactly if the test does");

  const Reader leader = having_read(test, mutated.substr(0, mutated.size() / 2));
  Reader fork = leader;
  fork.feed(mutated.substr(leader.output().size()));
  require(fork.result(ending, baseline).cases == result.cases && fork.doomed() == reader.doomed(),
          "it does not matter how the output is cut");

  for (std::size_t round = 0;
       remainder(test, baseline, result) && add_remainder(result, baseline, reader, ending);) {
    require(++round <= baseline.size(), "remainders come to an end");
  }
}

}  // namespace

// Two bytes choose the framework and the ending. A form feed parts the output of the unmutated run
// from the mutant's.
void try_input(std::string_view input) {
  using enum Ending::Kind;
  static const std::vector<Test> tests = a_test_of_each_kind();
  static const std::vector<Ending> endings = {
      {exited, 0}, {exited, 1}, {signalled, 11}, {timed_out}, {stopped}};
  if (input.size() < 2) return;
  const Test& test = tests[static_cast<unsigned char>(input[0]) % tests.size()];
  const Ending& ending = endings[static_cast<unsigned char>(input[1]) % endings.size()];
  input.remove_prefix(2);
  const std::size_t feed = input.find('\f');
  try_runs(test, ending, input.substr(0, feed), input.substr(feed + 1));
}

}  // namespace evomut::fuzz
