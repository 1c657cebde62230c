#pragma once

#include <string>
#include <vector>

#include "mutator/execute/ledger.h"
#include "mutator/execute/queues.h"

namespace evomut {

/// The order in which a mutant meets these tests, the first one last. Where any kill will do, that
/// is the test that killed it before, if named, and then the cheapest.
std::vector<std::size_t> running_order(std::vector<std::size_t> tests, const Bench& bench,
                                       const std::string& old_killer);

/// Gives each trial its verdict, as far as time allows.
void run_switched(std::vector<Trial>& trials, Bench& bench, Crew& crew, Ledger& ledger);

}  // namespace evomut
