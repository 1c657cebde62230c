#include "mutator/execute/groups.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <span>

namespace evomut {
namespace {

/// Mutants that are switched on together. No two share a site.
struct Group {
  std::size_t test = 0;
  std::vector<Switch> members;
};

/// One mutant may undo what another does, so each goes into two groups, and no two meet twice: they
/// fill a square, and a group is a row or a column.
void add_groups(std::size_t test, std::span<const Switch> mutants, std::vector<Group>& groups) {
  const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(mutants.size())));
  std::vector<std::vector<Switch>> lines(2 * side);
  for (std::size_t index = 0; index < mutants.size(); ++index) {
    const Switch mutant = mutants[index];
    auto& row = lines[index / side];
    auto& column = lines[side + (index % side)];
    const auto has_site = [&](const auto& line) {
      return std::ranges::count(line, mutant.site, &Switch::site) > 0;
    };
    if (mutants.size() <= lines.size() || has_site(row) || has_site(column)) {
      groups.push_back({test, {mutant}});
    } else {
      row.push_back(mutant);
      column.push_back(mutant);
    }
  }
  for (auto& line : lines) {
    if (!line.empty()) groups.push_back({test, std::move(line)});
  }
}

/// False if one of them fails by itself.
bool all_pass(Worker& worker, Bench& bench, std::size_t test, std::span<const Switch> members) {
  bool passed = false;
  worker.turn(bench.claim({test}), [&] {
    Evidence evidence = bench.run(worker, {test}, members);
    bench.check_leftovers(worker, test, evidence);
    passed = !evidence.killed() && !evidence.left_more;
  });
  if (members.size() == 1) return passed;
  if (!passed) {
    const std::size_t half = members.size() / 2;
    return all_pass(worker, bench, test, members.first(half)) &&
           all_pass(worker, bench, test, members.subspan(half));
  }
  // Another has led the run around these.
  std::vector<Switch> unmet;
  std::ranges::copy_if(members, std::back_inserter(unmet),
                       [&](Switch one) { return !worker.runner().met(one); });
  return std::ranges::all_of(
      unmet, [&](const Switch& one) { return all_pass(worker, bench, test, {&one, 1}); });
}

}  // namespace

std::set<std::size_t> confirm_in_groups(std::vector<Trial*> trials, Bench& bench, Crew& crew) {
  // As good as shuffled, so that no pattern in the code becomes one in the groups.
  std::ranges::sort(trials, {}, [](const Trial* trial) -> const std::string& {
    return trial->mutant->fingerprint;
  });
  // Only those that were cut at the same case meet, so none differs in a case that another has yet
  // to pass.
  std::map<std::pair<std::size_t, std::size_t>, std::vector<Switch>> by_cut;
  for (const Trial* trial : trials)
    by_cut[{trial->tests.back(), trial->last_case.value()}].push_back(trial->on);
  std::vector<Group> groups;
  for (const auto& [cut, mutants] : by_cut) add_groups(cut.first, mutants, groups);

  std::vector<std::atomic<bool>> failed(bench.tests().size());
  crew.share(groups.size(), [&](Worker& worker, std::size_t index) {
    const auto& [test, members] = groups[index];
    if (!failed[test] && !all_pass(worker, bench, test, members)) failed[test] = true;
  });
  std::set<std::size_t> tests;
  for (const Group& group : groups) {
    if (failed[group.test]) tests.insert(group.test);
  }
  return tests;
}

}  // namespace evomut
