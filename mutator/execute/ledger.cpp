#include "mutator/execute/ledger.h"

#include <algorithm>

#include "mutator/project/failure.h"

namespace evomut {

Ledger::Ledger(Bench& bench, fs::path tree, Deadline deadline, Record record, Retract retract)
    : bench_(bench),
      tree_(std::move(tree)),
      deadline_(deadline),
      record_(std::move(record)),
      retract_(std::move(retract)) {}

void Ledger::enter(const Mutant& mutant, const Verdict& verdict, const std::string& output,
                   bool proven) {
  const std::scoped_lock lock(mutex_);
  if (!verdict.failures.empty() || verdict.rebuilt) check_disk_space(tree_);
  record_(mutant, verdict, output);
  if (verdict.failures.empty() || proven) return;
  unproven_[bench_.test_of_case(verdict.failures[0].test_case)].push_back(&mutant);
}

void Ledger::control(Worker& worker, bool all) {
  constexpr std::size_t kills_between_controls = 100;
  while (true) {
    std::unique_lock lock(mutex_);
    const auto due = std::ranges::find_if(unproven_, [&](const auto& test) {
      return all || test.second.size() >= kills_between_controls;
    });
    if (due == unproven_.end()) return;
    const std::size_t test = due->first;
    lock.unlock();
    control_now(worker, test);
  }
}

void Ledger::control_now(Worker& worker, std::size_t test) {
  std::unique_lock lock(mutex_);
  const std::vector<const Mutant*> kills = std::move(unproven_[test]);
  unproven_.erase(test);
  lock.unlock();
  try {
    bench_.control(worker, test);
  } catch (const Unsteady&) {
    lock.lock();
    for (const Mutant* mutant : kills) retract_(*mutant);
    for (const auto& [other, later] : unproven_) {
      for (const Mutant* mutant : later) retract_(*mutant);
    }
    record_ = [](const Mutant&, const Verdict&, const std::string&) {};
    check_disk_space(tree_);
    throw;
  }
}

}  // namespace evomut
