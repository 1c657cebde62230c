#pragma once

#include <cstddef>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/project/settings.h"
#include "mutator/report/run_record.h"

namespace evomut {

/// Throws Error for each mistake in the choice that shows without a scan, which may take minutes.
void check_choice(const Settings& settings);

/// The mutants that one command takes.
struct Choice {
  /// In the inventory's order. Variants that reports leave out only for a matrix.
  std::vector<const Mutant*> mutants;
  std::size_t left_out = 0;  ///< Because the operators are the default ones.
  RunRecord record;
};

/// Throws Error if a filter other than --since or --shard leaves nothing.
Choice choose(const Settings& settings, const Inventory& inventory);

/// Tells the user, on stderr, what was left out, and which ignore comments cover nothing.
void comment_on(const Choice& choice, const Settings& settings, const Inventory& inventory);

}  // namespace evomut
