#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "mutator/mutant/mutant.h"

/// Samples and shards. Each is the same on every machine, and in the inventory's order.
namespace evomut {

/// Of one inventory.
using Mutants = std::vector<const Mutant*>;

struct Shard {
  int number = 1;
  int count = 1;
};

/// "K/N", or nothing for the one shard that is the whole. Throws Error.
Shard parse_shard(std::string_view text);

/// At most `size` of those that need a run. A larger sample of the same seed holds a smaller one.
Mutants sample_of(Mutants mutants, std::size_t size, std::uint64_t seed);

/// Deals the mutants like cards, those of like cost together: the ones that need a build of their
/// own, the ones behind a switch, and the ones that need no run.
Mutants share_of(const Mutants& mutants, Shard shard);

}  // namespace evomut
