#pragma once

#include <set>
#include <vector>

#include "mutator/execute/queues.h"

namespace evomut {

/// Runs trials that were cut through the whole of their next test, many at a time. Returns the
/// tests that one of them fails after all: in those, mutants leave state for later cases, so a
/// group that passes shows nothing. In every other test, all are confirmed.
std::set<std::size_t> confirm_in_groups(std::vector<Trial*> trials, Bench& bench, Crew& crew);

}  // namespace evomut
