#include "mutator/execute/switched.h"

#include <algorithm>
#include <boost/scope_exit.hpp>
#include <cmath>
#include <tuple>

#include "mutator/execute/batch.h"

namespace evomut {
namespace {

class Scheduler {
 public:
  Scheduler(Bench& bench, Ledger& ledger, bool groups)
      : bench_(bench), ledger_(ledger), groups_(groups) {}

  void enqueue(Trial& trial) {
    if (groups_) trial.last_case = bench_.early_last_case(trial.tests.back(), trial.on);
    queues_.add(trial,
                bench_.probe().tests[trial.tests.back()].forkable ? Way::forked : Way::fresh);
  }

  void work(Worker& worker) {
    BOOST_SCOPE_EXIT_ALL(&) { queues_.close(); };
    while (!ledger_.out_of_time()) {
      const std::optional<Task> task = queues_.next();
      if (!task) break;
      if (task->way == Way::forked) {
        lead(worker, *task);
      } else if (task->way == Way::grouped) {
        confirm(worker, task->test, task->group);
      } else {
        run(worker, *task->trial, task->way);
      }
      queues_.done(*task);
      ledger_.control(worker, false);
    }
    ledger_.control(worker, true);
  }

 private:
  void run(Worker& worker, Trial& trial, Way way) {
    const bool whole = trial.tests.empty();
    const auto& chain = whole ? bench_.suite() : bench_.probe().tests[trial.tests.back()].chain;
    Claim claim = bench_.claim(chain);
    claim.alone = claim.alone || way == Way::alone;
    Evidence evidence;
    worker.turn(claim, [&] {
      evidence = bench_.run(worker, chain, {&trial.on, 1}, trial.last_case);
      evidence.left_more = !whole && !evidence.killed() && !evidence.cut &&
                           bench_.left_more(worker, trial.tests.back());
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

  /// A group that fails is halved. A trial that no group confirms gets a whole run of its own.
  void confirm(Worker& worker, std::size_t test, const Group& group) {
    std::vector<Switch> active;
    for (const Trial* trial : group) active.push_back(trial->on);
    bool passed = false;
    if (group.size() > 1) {
      worker.turn(bench_.claim({test}), [&] {
        passed = !bench_.run(worker, {test}, active).killed() && !bench_.left_more(worker, test);
      });
    }
    if (!passed && group.size() > 3) {
      const auto middle = group.begin() + (std::ssize(group) / 2);
      queues_.add(test, {group.begin(), middle});
      return queues_.add(test, {middle, group.end()});
    }
    for (Trial* trial : group) {
      std::unique_lock lock(mutex_);
      trial->doubted = trial->doubted || !passed || !worker.runner().met(trial->on);
      if (--trial->groups_to_pass > 0) continue;
      lock.unlock();
      if (trial->doubted) {
        queues_.add(*trial, Way::fresh);
      } else {
        advance(*trial, {.output = std::move(trial->evidence.output)}, false);
      }
    }
  }

  /// Takes in what the trial's next test showed.
  void advance(Trial& trial, Evidence evidence, bool proven) {
    if (evidence.by_clock) return queues_.add(trial, Way::alone);
    trial.last_case.reset();
    if (evidence.cut) {
      trial.evidence.add(std::move(evidence));
      return queues_.add(trial, Way::grouped);
    }
    const bool was_whole = trial.tests.empty();
    if (!was_whole) trial.tests.pop_back();
    trial.evidence.add(std::move(evidence));
    const bool killed = trial.evidence.killed();
    if (!trial.tests.empty() && (!killed || bench_.depth() == Depth::matrix)) {
      if (!killed) trial.evidence.output = std::string();
      return enqueue(trial);
    }
    if (!killed && !was_whole && trial.evidence.left_more) return queues_.add(trial, Way::whole);
    ledger_.enter(*trial.mutant, bench_.verdict(trial.evidence), trial.evidence.output, proven);
    trial.evidence = {};
  }

  Bench& bench_;
  Ledger& ledger_;
  bool groups_;
  Queues queues_;
  std::mutex mutex_;  ///< For trials that are in two groups.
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
  constexpr std::size_t worth_grouping = 64;
  // Survivors that wait for a group when time runs out would flatter the score.
  const bool groups =
      bench.depth() == Depth::any_kill && trials.size() >= worth_grouping && !ledger.has_deadline();
  Scheduler scheduler(bench, ledger, groups);
  for (Trial& trial : trials) scheduler.enqueue(trial);
  crew.each(trials.size(), [&](Worker& worker) { scheduler.work(worker); });
}

}  // namespace evomut
