#pragma once

#include <cstdint>
#include <vector>

#include "mutator/mutant/mutant.h"

namespace evomut {

/// The mutants that share a site. Their switches are numbered from `first`.
struct Switches {
  Site site;
  std::vector<const Mutant*> mutants;
  std::uint32_t first = 0;
};

/// Groups one file's mutants, which all have a site, with the outer site before the inner. Numbers
/// them from 0. A site keeps its operands only if `probe_values` and no other site is in the way.
std::vector<Switches> group_by_site(const std::vector<const Mutant*>& mutants, bool probe_values);

}  // namespace evomut
