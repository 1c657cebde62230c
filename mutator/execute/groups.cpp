#include "mutator/execute/groups.h"

#include <algorithm>
#include <cmath>

namespace evomut {

std::vector<Group> into_groups(std::vector<Trial*> trials) {
  std::ranges::sort(trials, {}, [](const Trial* trial) { return trial->on.number(); });
  // The trials fill a square, row by row. A group is a column or a diagonal, so its members lie far
  // apart in the code.
  const auto side = static_cast<std::size_t>(std::ceil(std::sqrt(trials.size())));
  std::vector<Group> groups(2 * side);
  for (std::size_t index = 0; index < trials.size(); ++index) {
    Trial* trial = trials[index];
    const std::size_t column = index % side;
    const std::size_t diagonal = side + ((column + (index / side)) % side);
    const auto has_site = [&](std::size_t group) {
      return !groups[group].empty() && groups[group].back()->on.site == trial->on.site;
    };
    const bool alone = trials.size() <= 2 * side || has_site(column) || has_site(diagonal);
    trial->groups_to_pass = alone ? 1 : 2;
    trial->doubted = false;
    if (alone) {
      groups.push_back({trial});
    } else {
      groups[column].push_back(trial);
      groups[diagonal].push_back(trial);
    }
  }
  std::erase_if(groups, [](const Group& group) { return group.empty(); });
  return groups;
}

}  // namespace evomut
