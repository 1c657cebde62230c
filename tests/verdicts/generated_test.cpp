// The fast path against --plain, on random programs. To try more of them:
//
//   EVOMUT_SEEDS=100-299 build/bin/verdicts_test --test-case='*random programs*'

#include <doctest/doctest.h>

#include <cstdlib>
#include <ostream>

#include "tests/support/sample_project.h"
#include "tests/verdicts/generator.h"

namespace evomut::testing {
namespace {

void write_generated(const SampleProject& project, unsigned seed) {
  for (const auto& [name, content] : generate_project(seed)) project.write(name, content);
  const Finished recorded = run(
      {.words = {"sh", "-c",
                 "g++ -w -fwrapv -DRECORD src/code.cpp tests/main.cpp -o ../record && ../record"},
       .directory = project.root()});
  REQUIRE_MESSAGE(recorded.status == 0, recorded.err);
  project.write("tests/expected.inc", recorded.out);
}

std::map<std::string, Reported> first_run(const SampleProject& project,
                                          const std::vector<std::string>& options) {
  project.forget();
  std::map<std::string, Reported> by_id;
  for (const Reported& mutant : project.test(options)) by_id.emplace(mutant.id, mutant);
  return by_id;
}

void check_agreement(unsigned seed) {
  CAPTURE(seed);
  const SampleProject project;
  write_generated(project, seed);
  const auto fast = first_run(project, {});
  const auto matrix = first_run(project, {"--matrix", "-j", "1"});
  const auto plain = first_run(project, {"--matrix", "--plain", "--sample", "30"});
  REQUIRE(!plain.empty());
  for (const auto& [id, mutant] : fast) {
    INFO(mutant.id, ": ", mutant.changed_line);
    CHECK(mutant.verdict() == matrix.at(id).verdict());
    const auto reference = plain.find(id);
    if (reference == plain.end()) continue;
    CHECK(mutant.verdict() == reference->second.verdict());
    CHECK(matrix.at(id).killed_by == reference->second.killed_by);
  }
}

TEST_CASE("the fast path and --plain agree on random programs") {
  const char* chosen = std::getenv("EVOMUT_SEEDS");
  const std::string seeds = chosen == nullptr ? "1-3" : chosen;
  const unsigned long last = std::stoul(seeds.substr(seeds.find('-') + 1));
  for (unsigned long seed = std::stoul(seeds); seed <= last; ++seed) {
    check_agreement(seed);
  }
}

}  // namespace
}  // namespace evomut::testing
