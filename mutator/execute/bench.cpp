#include "mutator/execute/bench.h"

#include <algorithm>
#include <cmath>

namespace evomut {
namespace {

constexpr std::size_t kept_output = 64 << 10;

/// A mutant that runs away in one case often does in hundreds.
Limits after_a_runaway(const Limits& limits) {
  constexpr int share = 10;
  return {limits.steps / share,     limits.seconds / share, limits.memory_mb / share,
          limits.output_mb / share, limits.processes,       limits.factor};
}

}  // namespace

void Evidence::add(Evidence later) {
  if (!killed() || (later.killed() && later.failures.begin()->first < failures.begin()->first)) {
    limit = std::move(later.limit);
    output = std::move(later.output);
  }
  failures.merge(later.failures);
  seconds += later.seconds;
  by_clock = by_clock || later.by_clock;
  left_more = left_more || later.left_more;
  cut = later.cut;
}

Bench::Bench(const std::vector<Test>& tests, const Probe& probe, const Limits& limits, Depth depth)
    : tests_(tests), probe_(probe), limits_(limits), depth_(depth), doom_(tests.size()) {
  std::uint32_t cases = 0;
  for (const ProbedTest& test : probe.tests) {
    if (test.tolerant) doom_[suite_.size()] = Doom::harmless;
    suite_.push_back(suite_.size());
    first_cases_.push_back(cases);
    case_limits_.emplace_back(test.cases, test.case_steps, std::vector<float>(), limits);
    runaway_limits_.emplace_back(test.cases, test.case_steps, test.case_ends,
                                 after_a_runaway(limits));
    cases += test.cases.size();
  }
}

Terms Bench::terms(std::size_t test) const {
  return {.allowance = allowance(limits_, probe_.tests[test].usage),
          .timeout = tests_[test].timeout,
          .stop_when_doomed = depth_ != Depth::matrix && doom_[test] == Doom::fatal,
          .case_limits = &case_limits_[test]};
}

std::optional<std::size_t> Bench::early_last_case(std::size_t test, Switch mutant) const {
  constexpr double least_seconds = 0.03;
  constexpr double least_share = 0.4;
  constexpr double slices = 8;
  const ProbedTest& probed = probe_.tests[test];
  std::optional<std::size_t> last;
  for (const CaseHit& hit :
       std::ranges::equal_range(probed.case_hits, mutant.site, {}, &CaseHit::site)) {
    if ((hit.mask & mutant.bit()) != 0) last = hit.test_case;
  }
  if (!last || *last >= probed.case_ends.size() || probed.chain.size() > 1) return std::nullopt;
  const double slice = probed.usage.seconds / slices;
  const double cut = std::ceil(probed.case_ends[*last] / slice) * slice;
  while (*last + 1 < probed.case_ends.size() && probed.case_ends[*last + 1] <= cut) ++*last;
  const double saved = probed.usage.seconds - probed.case_ends[*last];
  return saved > std::max(least_seconds, least_share * probed.usage.seconds) ? last : std::nullopt;
}

std::size_t Bench::test_of_case(std::uint32_t test_case) const {
  return std::ranges::upper_bound(first_cases_, test_case) - first_cases_.begin() - 1;
}

Evidence Bench::run(Worker& worker, const std::vector<std::size_t>& chain,
                    std::span<const Switch> active, std::optional<std::size_t> last_case) {
  Evidence evidence;
  for (const std::size_t test : chain) {
    evidence.add(run_test(worker, test, active, last_case));
    if (evidence.killed() && depth_ != Depth::matrix) break;
  }
  worker.runner().clear();
  return evidence;
}

Evidence Bench::run_test(Worker& worker, std::size_t test, std::span<const Switch> active,
                         std::optional<std::size_t> last_case) {
  const std::vector<Case>& cases = probe_.tests[test].cases;
  Terms held_to = terms(test);
  held_to.last_case = last_case;
  const Run run = worker.runner().run(tests_[test], held_to, active);
  if (probe_.tests[test].flaky) return {};
  TestResult result = run.reader.result(run.ending, cases);
  for (bool ran_away = !run.limit.empty(); depth_ == Depth::matrix;) {
    const std::optional<Test> rest = remainder(tests_[test], cases, result);
    if (!rest) break;
    held_to.all_cases = false;
    if (ran_away) {
      held_to.allowance = allowance(after_a_runaway(limits_), probe_.tests[test].usage);
      held_to.case_limits = &runaway_limits_[test];
    }
    const Run more = worker.runner().run(*rest, held_to, active);
    ran_away = !more.limit.empty();
    if (!add_remainder(result, cases, more.reader, more.ending)) break;
  }
  return weigh(test, run, result);
}

std::optional<Evidence> Bench::weigh_fork(std::size_t test, const Run& run) {
  const std::vector<Case>& cases = probe_.tests[test].cases;
  const TestResult result = run.reader.result(run.ending, cases);
  if (depth_ == Depth::matrix && remainder(tests_[test], cases, result)) return std::nullopt;
  return weigh(test, run, result);
}

Evidence Bench::weigh(std::size_t test, const Run& run, const TestResult& result) {
  const bool failed = is_failure(result.outcome) && !run.cut;
  if (run.reader.doomed() && run.ending.kind == Ending::Kind::exited) {
    Doom unseen = Doom::unseen;
    if (failed) doom_[test].compare_exchange_strong(unseen, Doom::fatal);
    if (!failed) doom_[test] = Doom::harmless;
  }
  const std::string& output = run.reader.output();
  Evidence evidence{.seconds = std::max(result.seconds, run.ending.seconds),
                    .output = output.substr(output.size() - std::min(output.size(), kept_output)),
                    .cut = run.cut};
  for (std::uint32_t index = 0; failed && index < result.cases.size(); ++index) {
    const Outcome outcome = result.cases[index];
    if (is_failure(outcome) || (outcome == Outcome::not_run && evidence.killed())) {
      evidence.failures[first_cases_[test] + index] = outcome;
      if (depth_ != Depth::matrix) break;
    }
  }
  // A case that failed before the limit was reached is the cause, whether or not we stopped there.
  if (failed && evidence.failures.begin()->second != Outcome::failed) {
    evidence.limit = run.limit;
    evidence.by_clock = run.by_clock;
  }
  return evidence;
}

void Bench::check_leftovers(const Worker& worker, std::size_t test, Evidence& evidence) const {
  if (evidence.killed() || evidence.cut || test + 1 == tests_.size()) return;
  const ProbedTest& probed = probe_.tests[test];
  auto left = worker.leftovers();
  auto expected = probed.leftovers;
  for (const std::string& path : probed.unsteady) {
    left.erase(path);
    expected.erase(path);
  }
  evidence.left_more = left != expected;
}

void Bench::control(Worker& worker, std::size_t test) {
  constexpr int tries = 4;
  const std::vector<std::size_t>& chain = probe_.tests[test].chain;
  Unsteady unsteady;
  for (int round = 0; round < tries && !unsteady.passes_again; ++round) {
    Evidence evidence;
    Claim needs = claim(chain);
    do {
      needs.alone = needs.alone || evidence.by_clock;
      worker.turn(needs, [&] { evidence = run(worker, chain, {}); });
    } while (evidence.by_clock && !needs.alone);
    if (round == 0 && !evidence.killed()) return;
    unsteady.passes_again = !evidence.killed();
    if (evidence.killed()) unsteady.test = test_of_case(evidence.failures.begin()->first);
    unsteady.output = evidence.output;
  }
  throw unsteady;  // NOLINT(misc-throw-by-value-catch-by-reference)
}

Verdict Bench::verdict(const Evidence& evidence) const {
  Verdict verdict{.status = Status::survived,
                  .complete = depth_ == Depth::matrix || !evidence.killed(),
                  .seconds = evidence.seconds};
  for (const auto& [test_case, outcome] : evidence.failures) {
    verdict.failures.push_back({test_case, outcome});
  }
  if (evidence.killed()) {
    const bool late = verdict.failures[0].outcome == Outcome::timed_out;
    verdict.status = late ? Status::timeout : Status::killed;
    if (!evidence.limit.empty()) verdict.reason = "went past " + evidence.limit;
  }
  return verdict;
}

}  // namespace evomut
