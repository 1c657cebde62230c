#pragma once

#include <atomic>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mutator/execute/probe.h"
#include "mutator/store/store.h"

namespace evomut {

/// What runs have shown about one mutant so far.
struct Evidence {
  std::map<std::uint32_t, Outcome> failures;  ///< By case.
  double seconds = 0;
  std::string limit;       ///< The one that the first failing run passed, if any.
  std::string output;      ///< Of that run, or else of the last.
  bool by_clock = false;   ///< A run ended by the clock, and may do better alone.
  bool left_more = false;  ///< A passing run left other files than the unmutated one does.
  bool cut = false;  ///< A run passed the cases in which the mutant differs, and was ended there.

  bool killed() const { return !failures.empty(); }
  void add(Evidence later);
};

/// Thrown when a test that passed unmutated no longer does.
struct Unsteady : std::exception {
  std::size_t test = 0;
  bool passes_again = false;
  std::string output;
};

/// The tests, what is known of them, and the terms on which mutants meet them.
class Bench {
 public:
  Bench(const std::vector<Test>& tests, const Probe& probe, const Limits& limits, Depth depth);

  const std::vector<Test>& tests() const { return tests_; }
  const Probe& probe() const { return probe_; }
  Depth depth() const { return depth_; }

  /// Every test, in order.
  const std::vector<std::size_t>& suite() const { return suite_; }
  Claim claim(const std::vector<std::size_t>& chain) const {
    return claim_of(chain, tests_, probe_);
  }
  Terms terms(std::size_t test) const;

  /// A case after which the mutant never differs, if a good part of the test's time comes later. It
  /// is one of a few, which many mutants share.
  std::optional<std::size_t> early_last_case(std::size_t test, Switch mutant) const;

  std::size_t test_of_case(std::uint32_t test_case) const;

  /// Runs these tests one after another, within the worker's turn.
  Evidence run(Worker& worker, const std::vector<std::size_t>& chain,
               std::span<const Switch> active, std::optional<std::size_t> last_case = {});

  /// Empty if cases that a crash kept from running could still be run.
  std::optional<Evidence> weigh_fork(std::size_t test, const Run& run);

  /// Sets `left_more` if a run has passed, later tests follow, and the worker's files are not as
  /// the unmutated test leaves them.
  void check_leftovers(const Worker& worker, std::size_t test, Evidence& evidence) const;

  /// Throws Unsteady unless the test still passes unmutated.
  void control(Worker& worker, std::size_t test);

  Verdict verdict(const Evidence& evidence) const;

 private:
  /// Whether a failing case has been seen to fail its test, so that later runs may end there.
  enum class Doom { unseen, fatal, harmless };

  Evidence run_test(Worker& worker, std::size_t test, std::span<const Switch> active,
                    std::optional<std::size_t> last_case);
  Evidence weigh(std::size_t test, const Run& run, const TestResult& result);

  const std::vector<Test>& tests_;
  const Probe& probe_;
  const Limits& limits_;
  Depth depth_;
  std::vector<std::size_t> suite_;
  std::vector<std::uint32_t> first_cases_;
  std::vector<CaseLimits> case_limits_;
  std::vector<CaseLimits> runaway_limits_;
  std::vector<std::atomic<Doom>> doom_;
};

}  // namespace evomut
