#include "mutator/execute/groups.h"

#include <algorithm>
#include <cmath>

namespace evomut {
namespace {

/// As good as shuffled, so that no pattern in the code becomes one in the groups.
const std::string& fingerprint_of(const Trial* trial) { return trial->mutant->fingerprint; }

}  // namespace

void Groups::confirm(std::vector<Trial*> trials) {
  std::ranges::sort(trials, {}, fingerprint_of);
  // Only those that were cut at the same case meet, so none differs in a case that another has yet
  // to pass.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<const Trial*>> by_cut;
  for (const Trial* trial : trials) {
    by_cut[{trial->tests.back(), trial->last_case.value()}].push_back(trial);
    by_test_.try_emplace(trial->tests.back());
  }
  std::vector<Group> rows;
  std::vector<Group> columns;
  for (const auto& [cut, alike] : by_cut) add_square(cut.first, alike, rows, columns);
  run_all(rows);
  run_all(columns);
  run_all(samples());
}

bool Groups::fails(const Trial& trial) const {
  return by_test_.at(trial.tests.back()).failed.contains(&trial);
}

bool Groups::hide_failures(std::size_t test) const {
  const Record& record = by_test_.at(test);
  return std::ranges::any_of(record.failed,
                             [&](const Trial* trial) { return record.passed.contains(trial); });
}

/// One mutant may undo what another does, so each goes into two groups, and no two meet twice: they
/// fill a square, and a group is a row or a column.
void Groups::add_square(std::size_t test, std::span<const Trial* const> trials,
                        std::vector<Group>& rows, std::vector<Group>& columns) {
  const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(trials.size())));
  const std::size_t first_row = rows.size();
  const std::size_t first_column = columns.size();
  rows.resize(first_row + side, {test});
  columns.resize(first_column + side, {test});
  for (std::size_t index = 0; index < trials.size(); ++index) {
    const Trial* trial = trials[index];
    auto& row = rows[first_row + (index / side)].members;
    auto& column = columns[first_column + (index % side)].members;
    const auto shares_site = [&](const Trial* other) { return other->on.site == trial->on.site; };
    if (trials.size() <= 2 * side || std::ranges::any_of(row, shares_site) ||
        std::ranges::any_of(column, shares_site)) {
      rows.push_back({test, {trial}});
    } else {
      row.push_back(trial);
      column.push_back(trial);
    }
  }
}

/// Once a test is known to carry state, some of those that groups have passed meet it alone.
std::vector<Groups::Group> Groups::samples() {
  constexpr std::size_t sample_size = 16;
  std::vector<Group> singles;
  for (auto& [test, record] : by_test_) {
    if (record.failed.empty() || record.passed.empty() || record.sampled) continue;
    record.sampled = true;
    std::vector<const Trial*> passed(record.passed.begin(), record.passed.end());
    std::ranges::sort(passed, {}, fingerprint_of);
    passed.resize(std::min(passed.size(), sample_size));
    for (const Trial* trial : passed) singles.push_back({test, {trial}});
  }
  return singles;
}

void Groups::run_all(const std::vector<Group>& groups) {
  crew_.share(groups.size(), [&](Worker& worker, std::size_t index) {
    run(worker, groups[index].test, groups[index].members);
  });
}

void Groups::run(Worker& worker, std::size_t test, std::span<const Trial* const> members) {
  std::unique_lock lock(mutex_);
  if (members.empty() || hide_failures(test)) return;
  lock.unlock();
  std::vector<Switch> switches;
  for (const Trial* trial : members) switches.push_back(trial->on);
  Evidence evidence;
  worker.turn(bench_.claim({test}), [&] {
    evidence = bench_.run(worker, {test}, switches);
    bench_.check_leftovers(worker, test, evidence);
  });
  const bool passed = !evidence.killed() && !evidence.left_more;

  // Left open are those that another has led the run around or, if it failed, all but the culprits.
  lock.lock();
  Record& record = by_test_.at(test);
  std::vector<const Trial*> open;
  for (const Trial* trial : members) {
    if (members.size() == 1) {
      if (!passed) record.failed.insert(trial);
    } else if (passed && worker.runner().met(trial->on)) {
      record.passed.insert(trial);
    } else if (!record.failed.contains(trial)) {
      open.push_back(trial);
    }
  }
  lock.unlock();
  if (passed) {
    for (const Trial* const& trial : open) run(worker, test, {&trial, 1});
  } else {
    const std::size_t half = open.size() < members.size() ? 0 : open.size() / 2;
    run(worker, test, std::span(open).first(half));
    run(worker, test, std::span(open).subspan(half));
  }
}

}  // namespace evomut
