#include "mutator/execute/probe.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <atomic>
#include <numeric>
#include <utility>

#include "common/error.h"
#include "common/progress.h"
#include "mutator/project/failure.h"

namespace evomut {
namespace {

/// A test that fails this often in a row is broken, not flaky.
constexpr int tries = 4;

using Sites = std::map<std::uint32_t, std::uint32_t>;

Terms unmutated_terms(const Test& test) {
  constexpr double slowed_by_probes = 10;
  Terms terms{unmutated_allowance};
  if (test.timeout) terms.timeout = *test.timeout * slowed_by_probes;
  return terms;
}

void add_hits(const std::vector<evomut_hit>& hits, Sites& sites) {
  for (const evomut_hit& hit : hits) sites[hit.site] |= hit.mask;
}

std::size_t case_at(std::uint32_t output, const std::vector<Case>& cases) {
  const auto after = std::ranges::upper_bound(cases, output, {}, &Case::output_end);
  return std::min<std::size_t>(after - cases.begin(), cases.size() - 1);
}

std::vector<std::uint64_t> steps_by_case(const std::vector<std::uint32_t>& strides,
                                         const std::vector<Case>& cases) {
  std::vector<std::uint64_t> steps(cases.size());
  for (const std::uint32_t output : strides) {
    if (output == ~0U) return {};
    steps[case_at(output, cases)] += EVOMUT_STRIDE;
  }
  return steps;
}

std::vector<CaseHit> by_case(const std::vector<evomut_hit>& hits, const std::vector<Case>& cases) {
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> masks;
  for (const evomut_hit& hit : hits) {
    if (hit.output == ~0U) return {};
    masks[{hit.site, case_at(hit.output, cases)}] |= hit.mask;
  }
  std::vector<CaseHit> found;
  found.reserve(masks.size());
  for (const auto& [place, mask] : masks) found.push_back({place.first, mask, place.second});
  return found;
}

/// One run of a test's chain.
struct ChainRun {
  bool passed = true;
  bool wrote = false;
  Sites own;  ///< What the test itself reached.
  Sites all;
  std::vector<CaseHit> case_hits;
  std::vector<std::uint64_t> case_steps;
  std::map<std::string, std::string> leftovers;
};

class Prober {
 public:
  Prober(std::vector<Test>& tests, Crew& crew, const Workspace& workspace)
      : tests_(tests), crew_(crew), workspace_(workspace) {
    probe_.tests.resize(tests.size());
    probe_.isolated = crew.isolated();
  }

  Probe probe() {
    run_in_order();
    run_apart();
    confirm_clashes();
    repeat_quick_tests();
    return std::move(probe_);
  }

 private:
  /// As `ctest` would. Repeated while a test has not passed yet.
  void run_in_order() {
    for (int round = 1; round <= tries && passed_.size() < tests_.size(); ++round) {
      progress::begin("running the tests", tests_.size());
      crew_.each(1, [&](Worker& worker) {
        worker.turn({.alone = true}, [&] {
          Watch watch(workspace_.copy(), Watch::For::reads);
          probe_.seconds = 0;
          for (std::size_t index = 0; index < tests_.size(); ++index) run_next(worker, index);
          probe_.inputs.merge(watch.seen());
        });
      });
    }
    for (const auto& [index, output] : failures_) {
      if (!passed_.contains(index)) throw_failing(tests_[index], output);
      probe_.tests[index].flaky = true;
    }
  }

  void run_next(Worker& worker, std::size_t index) {
    Test& test = tests_[index];
    ProbedTest& probed = probe_.tests[index];
    const auto before = worker.leftovers();
    const ProbeRun one = worker.runner().probe(test, unmutated_terms(test), false);
    progress::advance();
    probe_.seconds += one.run.usage.seconds;
    if (worker.leftovers() != before) leaving_files_.insert(index);

    const bool failed = is_failure(one.run.outcome());
    if (!passed_.contains(index) && (failed || !one.run.reader.names_cases())) {
      if (const std::optional<Test> plain = bare(test)) {
        test = *plain;
        probed.bare = true;
        return;
      }
    }
    if (failed) {
      failures_[index] = one.run.reader.output() + one.run.limit;
      return;
    }
    passed_.insert(index);
    probed.cases = one.run.reader.cases();
    probed.usage = one.run.usage;
    probed.case_ends = one.run.case_ends;
    probed.tolerant = one.run.reader.doomed();
    probed.forkable = one.leader_seen;
    add_hits(one.hits, probed.sites);
  }

  [[noreturn]] void throw_failing(const Test& test, const std::string& output) const {
    check_disk_space(workspace_.tree());
    throw Error(
        Exit::baseline,
        fmt::format("the test {} fails without any mutant:\n{}\nFix it, or leave it out with "
                    "--exclude-tests '^{}$'",
                    test.name, last_lines(output, 30), RE2::QuoteMeta(test.name)));
  }

  ChainRun run_chain(Worker& worker, std::size_t index, bool trace, bool alone) const {
    const ProbedTest& probed = probe_.tests[index];
    Claim claim = claim_of(probed.chain, tests_, probe_);
    claim.alone = claim.alone || alone;
    ChainRun result;
    worker.turn(claim, [&] {
      result = {};
      for (const std::size_t member : probed.chain) {
        const bool traced = trace && member == index;
        const Test& test = tests_[member];
        const ProbeRun one = worker.runner().probe(test, unmutated_terms(test), traced);
        if (is_failure(one.run.outcome()) && !probe_.tests[member].flaky) result.passed = false;
        add_hits(one.hits, result.all);
        if (member == index) add_hits(one.hits, result.own);
        if (traced && one.complete && one.run.reader.cases().size() == probed.cases.size()) {
          result.case_hits = by_case(one.hits, one.run.reader.cases());
          result.case_steps = steps_by_case(one.strides, one.run.reader.cases());
        }
      }
      worker.runner().clear();
      result.leftovers = worker.leftovers();
      result.wrote = worker.shares_tree() && !worker.sandbox().tree.touched().empty();
    });
    return result;
  }

  /// Each test twice, side by side: that shows which tests need others, and which clash.
  void run_apart() {
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      set_chain(index, {tests_[index].fixtures.begin(), tests_[index].fixtures.end()});
    }
    std::vector<ChainRun> runs(2 * tests_.size());
    progress::begin("probing the tests", runs.size());
    crew_.share(runs.size(), [&](Worker& worker, std::size_t slot) {
      const std::size_t index = slot / 2;
      const ProbedTest& probed = probe_.tests[index];
      const bool trace = slot % 2 == 0 && probed.cases.size() > 1;
      if (!probed.flaky) runs[slot] = run_chain(worker, index, trace, false);
      if (trace && !runs[slot].passed) runs[slot] = run_chain(worker, index, false, false);
      progress::advance();
    });
    crew_.each(1, [&](Worker& worker) {
      for (std::size_t index = 0; index < tests_.size(); ++index) {
        if (!probe_.tests[index].flaky) settle(worker, index, runs[2 * index], runs[2 * index + 1]);
      }
    });
  }

  void set_chain(std::size_t index, std::set<std::size_t> others) {
    std::vector<std::size_t>& chain = probe_.tests[index].chain;
    others.insert(chain.begin(), chain.end());
    others.insert(index);
    chain.assign(others.begin(), others.end());
  }

  void settle(Worker& worker, std::size_t index, ChainRun& first, ChainRun& second) {
    ProbedTest& probed = probe_.tests[index];
    const auto again = [&](std::set<std::size_t> others) {
      set_chain(index, std::move(others));
      first = run_chain(worker, index, false, true);
      second = run_chain(worker, index, false, true);
    };
    const auto passed = [&] { return first.passed && second.passed; };
    if (!passed()) {
      again({});
      // It either clashes with other runs or is flaky, and only more runs can tell which.
      for (int round = 0; round < tries && passed(); ++round) again({});
      probed.alone = passed();
    }
    const std::set earlier(leaving_files_.begin(), leaving_files_.lower_bound(index));
    if (!earlier.empty() && (!passed() || second.own != probed.sites)) again(earlier);
    if (!first.passed && !second.passed && index > 0) {
      std::vector<std::size_t> all(index);
      std::iota(all.begin(), all.end(), 0);
      again({all.begin(), all.end()});
    }
    probed.flaky = !passed();

    // Where runs differ by themselves, a value that was the same in these may not be in the next.
    const bool steady = second.own == probed.sites && first.own == probed.sites;
    for (const Sites* sites : {&first.all, &second.all}) {
      for (const auto& [site, mask] : *sites) probed.sites[site] |= mask;
    }
    for (auto& [site, mask] : probed.sites) mask = steady ? mask : ~0U;
    probed.case_hits = std::move(first.case_hits);
    probed.case_steps = std::move(first.case_steps);
    probed.writes = first.wrote || second.wrote;
    probed.forkable = probed.forkable && probed.chain.size() == 1;
    for (const auto& [path, hash] : first.leftovers) {
      if (second.leftovers[path] != hash) probed.unsteady.insert(path);
    }
    probed.leftovers = std::move(second.leftovers);
  }

  /// A test that has failed once, and now passes beside itself too, was flaky.
  void confirm_clashes() {
    for (std::size_t index = 0; index < tests_.size(); ++index) {
      ProbedTest& probed = probe_.tests[index];
      if (!std::exchange(probed.alone, false)) continue;
      std::atomic<bool> clashed = false;
      crew_.share(std::size_t{4} * tries, [&](Worker& worker, std::size_t /*round*/) {
        if (!clashed && !run_chain(worker, index, false, false).passed) clashed = true;
      });
      probed.alone = true;
      probed.flaky = probed.flaky || !clashed;
    }
  }

  /// Flakiness shows only in numbers, so tests are run again while that is cheap.
  void repeat_quick_tests() {
    constexpr int rounds = 12;
    constexpr double seconds_for_one = 0.1;
    constexpr double seconds_for_all = 2;
    const Stopwatch clock;
    crew_.share(tests_.size(), [&](Worker& worker, std::size_t index) {
      const ProbedTest& probed = probe_.tests[index];
      const Stopwatch own;
      bool passed = !probed.flaky;
      for (int round = 0; passed && round < rounds && clock.seconds() < seconds_for_all &&
                          own.seconds() + probed.usage.seconds < seconds_for_one;
           ++round) {
        passed = run_chain(worker, index, false, false).passed;
      }
      if (passed) return;
      const std::scoped_lock lock(mutex_);
      flaky_.insert(index);
    });
    for (const std::size_t index : flaky_) probe_.tests[index].flaky = true;
  }

  std::vector<Test>& tests_;
  Crew& crew_;
  const Workspace& workspace_;

  Probe probe_;
  std::set<std::size_t> passed_;
  std::map<std::size_t, std::string> failures_;
  std::set<std::size_t> leaving_files_;
  std::mutex mutex_;
  std::set<std::size_t> flaky_;
};

}  // namespace

Probe probe_suite(std::vector<Test>& tests, Crew& crew, const Workspace& workspace) {
  return Prober(tests, crew, workspace).probe();
}

Claim claim_of(const std::vector<std::size_t>& chain, const std::vector<Test>& tests,
               const Probe& probe) {
  Claim claim;
  for (const std::size_t index : chain) {
    claim.alone = claim.alone || tests[index].run_serial || probe.tests[index].alone;
    claim.writes = claim.writes || probe.tests[index].writes;
    claim.locks.insert(tests[index].resource_locks.begin(), tests[index].resource_locks.end());
  }
  return claim;
}

}  // namespace evomut
