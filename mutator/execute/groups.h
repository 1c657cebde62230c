#pragma once

#include <vector>

#include "mutator/execute/trial.h"

namespace evomut {

/// Trials that are switched on together. No two share a site.
using Group = std::vector<Trial*>;

/// Puts each trial into two groups, in such a way that no two trials meet twice: one mutant may
/// undo what another does. Where there are too few for that to pay, each is a group by itself.
std::vector<Group> into_groups(std::vector<Trial*> trials);

}  // namespace evomut
