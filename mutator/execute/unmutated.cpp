#include "mutator/execute/unmutated.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <cstring>

#include "common/error.h"
#include "common/progress.h"
#include "mutator/project/saved.h"
#include "mutator/project/variables.h"

namespace evomut {

template <class Archive>
void serialize(Archive& archive, Case& one) {
  archive(one.name, one.occurrence, one.seconds, one.output_end, one.tolerated);
}

template <class Archive>
void serialize(Archive& archive, CaseHit& hit) {
  archive(hit.site, hit.mask, hit.test_case);
}

template <class Archive>
void serialize(Archive& archive, ProbedTest& test) {
  archive(test.bare, test.cases, test.usage, test.chain, test.sites, test.case_hits,
          test.case_steps, test.case_ends, test.leftovers, test.unsteady, test.flaky, test.alone,
          test.writes, test.forkable, test.tolerant);
}

template <class Archive>
void serialize(Archive& archive, Unmutated::Saved& saved) {
  archive(saved.key, saved.variables, saved.temporaries, saved.probe.tests, saved.probe.inputs,
          saved.probe.seconds, saved.probe.isolated);
}

namespace {

/// The entries of /tmp that these files spell out. An X ends a pattern for mkstemp.
std::set<std::string> temporaries_named_in(const Copy& copy, const std::set<std::string>& files) {
  return copy.matches(files, R"(/tmp/([\w.-]*[^\WX])["'\s/])");
}

void name_flaky(const Test& test) {
  progress::note(
      fmt::format("warning: the test {} is flaky: it passes and fails without any "
                  "mutant, so it kills none. Fix it, and its kills will count.",
                  test.name));
}

}  // namespace

Unmutated::Unmutated(const Settings& settings, const Workspace& workspace, const Copy& copy,
                     const Build& build, std::string stamp, std::vector<Test> tests, Crew& crew)
    : settings_(settings),
      workspace_(workspace),
      copy_(copy),
      build_(build),
      stamp_(std::move(stamp)),
      tests_(std::move(tests)),
      saved_(load_value<Saved>(workspace.state("probe"))) {
  Hasher declared;
  for (const Test& test : tests_) declared.add(describe(test));
  declared_ = declared.hash();

  if (saved_.key != key() || (saved_.probe.isolated && !crew.isolated())) {
    run_probe(crew);
    read_inputs();
    saved_.key = key();
    save_value(workspace.state("probe"), saved_);
  }
  crew.hide(saved_.temporaries);
  if (!saved_.probe.isolated) crew.give_up_isolation();
  for (std::size_t index = 0; index < tests_.size(); ++index) {
    const ProbedTest& probed = saved_.probe.tests[index];
    if (probed.bare) tests_[index] = bare(tests_[index]).value_or(tests_[index]);
    if (probed.flaky) name_flaky(tests_[index]);
  }
  require_steady_test();
}

void Unmutated::require_steady_test() const {
  if (!std::ranges::all_of(saved_.probe.tests, &ProbedTest::flaky)) return;
  fs::remove(workspace_.state("probe"));
  throw Error(Exit::baseline, "every test is flaky, so none can judge a mutant: fix them first");
}

void Unmutated::run_probe(Crew& crew) {
  saved_.temporaries = temporaries_named_in(copy_, build_.inputs());
  crew.hide(saved_.temporaries);
  std::vector<Test> tests = tests_;
  try {
    saved_.probe = probe_suite(tests, crew, workspace_);
  } catch (const Error& error) {
    if (error.status() != Exit::baseline || !crew.isolated()) throw;
    // An overlay is not quite a folder: one of its folders cannot be renamed, for instance.
    crew.give_up_isolation();
    tests = tests_;
    saved_.probe = probe_suite(tests, crew, workspace_);
  }
}

/// Reads the code and the tests' data for what no run can show.
void Unmutated::read_inputs() {
  std::set<std::string> inputs = build_.inputs();
  inputs.insert(saved_.probe.inputs.begin(), saved_.probe.inputs.end());
  saved_.variables = variables_named_in(copy_, inputs);
  const bool shares_tmp =
      !saved_.probe.isolated &&
      (!saved_.temporaries.empty() || !temporaries_named_in(copy_, saved_.probe.inputs).empty());
  for (ProbedTest& test : saved_.probe.tests) {
    test.alone = test.alone || shares_tmp;
    // A sanitizer's own records of the process do not survive a bare clone.
    test.forkable = test.forkable && !shares_tmp && !build_.sanitized();
  }
}

/// Variables count that the project names, or that libraries are known to read.
std::string Unmutated::hash_of_tests() const {
  static const RE2 well_known(
      "LANG|LANGUAGE|TZ|(LC|LD|GTEST|BOOST_TEST|QT|QTEST|MALLOC|OMP)_.*|.*SAN_OPTIONS");
  std::set<std::string> names = saved_.variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    if (RE2::FullMatch(name, well_known)) names.insert(name);
  }
  return Hasher().add(hash_of_variables(names)).add(declared_).hash();
}

std::string Unmutated::key() const {
  Hasher hasher;
  hasher.add(stamp_).add(build_.hash()).add(settings_.namespaces ? "apart" : "shared");
  return hasher.add(settings_.jobs > 1 ? "side by side" : "").add(hash_of_tests()).hash();
}

std::string Unmutated::world() const {
  const Limits& limits = settings_.limits;
  Hasher hasher;
  hasher.add(build_.hash()).add(hash_of_tests()).add(copy_.hash_of_files(saved_.probe.inputs));
  hasher.add(fmt::format("{} {} {} {} {} {}", limits.steps, limits.seconds, limits.memory_mb,
                         limits.output_mb, limits.processes, limits.factor));
  for (const ProbedTest& test : saved_.probe.tests) {
    hasher.add(fmt::format("{} {}", test.cases.size(), test.flaky));
  }
  return hasher.hash();
}

Baseline Unmutated::baseline() const {
  Baseline baseline{.probe_seconds = saved_.probe.seconds};
  std::size_t first_case = 0;
  for (std::size_t index = 0; index < tests_.size(); ++index) {
    const ProbedTest& test = saved_.probe.tests[index];
    baseline.tests.push_back(
        {tests_[index].name, test.cases, first_case, test.usage.seconds, test.flaky});
    first_case += test.cases.size();
  }
  return baseline;
}

void Unmutated::mark_flaky(std::size_t test) {
  saved_.probe.tests[test].flaky = true;
  save_value(workspace_.state("probe"), saved_);
  name_flaky(tests_[test]);
  require_steady_test();
}

}  // namespace evomut
