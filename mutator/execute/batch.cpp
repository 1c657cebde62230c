#include "mutator/execute/batch.h"

#include <algorithm>

namespace evomut {

Batch::Batch(Worker& worker, std::size_t test, Bench& bench, Queues& queues, const Ledger& ledger)
    : worker_(worker), test_(test), bench_(bench), queues_(queues), ledger_(ledger) {}

bool Batch::wants_more() {
  constexpr double least_seconds = 1;
  constexpr double runs = 30;
  const double seconds = std::max(least_seconds, runs * bench_.probe().tests[test_].usage.seconds);
  cut_short_ = (!results.empty() && clock_.seconds() > seconds) || ledger_.out_of_time() ||
               worker_.disturbed();
  return !cut_short_;
}

bool Batch::take(Switch mutant, bool safe) {
  Trial* trial = queues_.take(test_, mutant);
  if (trial == nullptr) return false;
  if (safe) {
    tree_ = worker_.owns_tree() ? worker_.sandbox().tree.snapshot() : Snapshot();
    scratch_ = worker_.sandbox().scratch.snapshot();
  }
  if (!safe || !tree_ || !scratch_) {
    queues_.add(*trial, Way::fresh);
    return false;
  }
  results.emplace_back(trial, std::nullopt);
  return true;
}

Terms Batch::terms() const {
  Terms terms = bench_.terms(test_);
  terms.last_case = results.back().first->last_case;
  return terms;
}

void Batch::finish(const Run& run) {
  std::optional<Evidence>& evidence = results.back().second = bench_.weigh_fork(test_, run);
  if (evidence) bench_.check_leftovers(worker_, test_, *evidence);
  if (worker_.owns_tree()) worker_.sandbox().tree.restore(tree_.value_or(Snapshot()));
  worker_.sandbox().scratch.restore(scratch_.value_or(Snapshot()));
}

}  // namespace evomut
