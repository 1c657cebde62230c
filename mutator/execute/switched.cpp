#include "mutator/execute/switched.h"

#include <algorithm>
#include <boost/scope_exit.hpp>
#include <cmath>
#include <span>
#include <tuple>
#include <utility>

#include "mutator/execute/batch.h"
#include "mutator/execute/groups.h"

namespace evomut {
namespace {

class Scheduler {
 public:
  Scheduler(Bench& bench, Crew& crew, Ledger& ledger, bool cuts)
      : bench_(bench), crew_(crew), ledger_(ledger), cuts_(bench.tests().size(), cuts) {}

  void judge(std::span<Trial> trials) {
    for (Trial& trial : trials) enqueue(trial);
    for (std::size_t count = trials.size(); count > 0;) {
      crew_.each(count, [&](Worker& worker) { work(worker); });
      count = cut_.size();
      groups_.confirm(cut_);
      for (const Trial* trial : cut_) {
        const std::size_t test = trial->tests.back();
        if (cuts_[test] && groups_.hide_failures(test)) count += stop_cutting(test);
      }
      for (Trial* trial : std::exchange(cut_, {})) {
        if (cuts_[trial->tests.back()] && !groups_.fails(*trial)) {
          grouped_[trial->tests.back()].push_back(trial);
          advance(*trial, {.output = std::move(trial->evidence.output)}, false);
        } else {
          enqueue(*trial, false);
        }
      }
    }
  }

 private:
  /// Those that have passed the test only in groups must now meet it alone. Returns their number.
  std::size_t stop_cutting(std::size_t test) {
    cuts_[test] = false;
    std::vector<Trial*> doubted = std::exchange(grouped_[test], {});
    std::erase_if(doubted, [](const Trial* trial) { return trial->killed; });
    for (Trial* trial : doubted) {
      trial->tests.insert(trial->tests.begin(), test);
      if (trial->tests.size() > 1) continue;
      ledger_.retract(*trial->mutant);
      enqueue(*trial);
    }
    return doubted.size();
  }

  void enqueue(Trial& trial, bool may_cut = true) {
    const std::size_t test = trial.tests.back();
    may_cut = may_cut && cuts_[test] && !trial.lasts;
    trial.last_case = may_cut ? bench_.early_last_case(test, trial.on) : std::nullopt;
    queues_.add(trial, bench_.probe().tests[test].forkable ? Way::forked : Way::fresh);
  }

  void work(Worker& worker) {
    BOOST_SCOPE_EXIT_ALL(&) {
      if (std::uncaught_exceptions() > 0 || ledger_.out_of_time()) queues_.close();
    };
    while (!ledger_.out_of_time()) {
      const std::optional<Task> task = queues_.next();
      if (!task) break;
      if (task->way == Way::forked) {
        lead(worker, *task);
      } else {
        run(worker, *task->trial, task->way);
      }
      queues_.done(*task);
      ledger_.control(worker, false);
    }
    ledger_.control(worker, true);
  }

  void run(Worker& worker, Trial& trial, Way way) {
    const bool whole = trial.tests.empty();
    const auto& chain = whole ? bench_.suite() : bench_.probe().tests[trial.tests.back()].chain;
    Claim claim = bench_.claim(chain);
    claim.alone = claim.alone || way == Way::alone;
    Evidence evidence;
    worker.turn(claim, [&] {
      evidence = bench_.run(worker, chain, {&trial.on, 1}, trial.last_case);
      if (!whole) bench_.check_leftovers(worker, trial.tests.back(), evidence);
    });
    evidence.by_clock = evidence.by_clock && !claim.alone;
    advance(trial, std::move(evidence), false);
  }

  void lead(Worker& worker, const Task& task) {
    Batch batch(worker, task.test, bench_, queues_, ledger_);
    Terms terms = bench_.terms(task.test);
    terms.timeout.reset();
    bool passed = false;
    const bool counts = worker.try_turn(bench_.claim({task.test}), [&] {
      const Run leader = worker.runner().lead(bench_.tests()[task.test], terms, task.wanted, batch);
      passed = !is_failure(leader.outcome());
    });
    if (counts && !passed) {
      queues_.stop_forking(task.test);
      ledger_.control_now(worker, task.test);
    }
    for (auto& [trial, evidence] : batch.results) {
      if (counts && passed && evidence) {
        advance(*trial, std::move(*evidence), true);
      } else {
        queues_.add(*trial, Way::fresh);
      }
    }
    if (batch.cut_short()) return;
    // These differ in a thread or a child, where nothing can be forked.
    for (const Switch mutant : task.wanted) {
      if (Trial* trial = queues_.take(task.test, mutant)) queues_.add(*trial, Way::fresh);
    }
  }

  /// Takes in what the trial's next test showed.
  void advance(Trial& trial, Evidence evidence, bool proven) {
    if (evidence.by_clock) return queues_.add(trial, Way::alone);
    if (evidence.cut) {
      trial.evidence.add(std::move(evidence));
      const std::scoped_lock lock(mutex_);
      return cut_.push_back(&trial);
    }
    trial.last_case.reset();
    const bool was_whole = trial.tests.empty();
    if (!was_whole) trial.tests.pop_back();
    trial.evidence.add(std::move(evidence));
    const bool killed = trial.killed = trial.evidence.killed();
    if (!trial.tests.empty() && (!killed || bench_.depth() == Depth::matrix)) {
      if (!killed) trial.evidence.output = std::string();
      return enqueue(trial);
    }
    if (!killed && !was_whole && trial.evidence.left_more) return queues_.add(trial, Way::whole);
    ledger_.enter(*trial.mutant, bench_.verdict(trial.evidence), trial.evidence.output, proven);
    trial.evidence = {};
  }

  Bench& bench_;
  Crew& crew_;
  Ledger& ledger_;
  Queues queues_;
  Groups groups_{bench_, crew_};
  std::vector<bool> cuts_;  ///< For each test: whether its runs may be cut.
  std::mutex mutex_;
  std::vector<Trial*> cut_;
  std::map<std::size_t, std::vector<Trial*>> grouped_;  ///< By the test that they passed so.
};

}  // namespace

std::vector<std::size_t> running_order(std::vector<std::size_t> tests, const Bench& bench,
                                       const std::string& old_killer) {
  if (bench.depth() == Depth::any_kill) {
    // Times count only in powers of 8, so that the order hardly depends on the clock.
    std::ranges::stable_sort(tests, {}, [&](std::size_t test) {
      double seconds = 0;
      for (const std::size_t member : bench.probe().tests[test].chain) {
        seconds += bench.probe().tests[member].usage.seconds;
      }
      return std::tuple(bench.tests()[test].name != old_killer,
                        static_cast<int>(std::log2(1 + seconds * 40) / 3));
    });
  }
  std::ranges::reverse(tests);
  return tests;
}

void run_switched(std::vector<Trial>& trials, Bench& bench, Crew& crew, Ledger& ledger) {
  constexpr std::size_t worth_grouping = 16;
  // Survivors that wait for a group when time runs out would flatter the score.
  const bool groups =
      bench.depth() == Depth::any_kill && trials.size() >= worth_grouping &&
      ledger.has_time_for(static_cast<double>(trials.size()) * bench.probe().seconds);
  Scheduler scheduler(bench, crew, ledger, groups);
  // The more are grouped at once, the less each costs, and the later it is reported.
  constexpr std::size_t at_once = 3000;
  for (std::span<Trial> rest = trials; !rest.empty();) {
    const std::size_t count = groups ? std::min(at_once, rest.size()) : rest.size();
    scheduler.judge(rest.first(count));
    rest = rest.subspan(count);
  }
}

}  // namespace evomut
