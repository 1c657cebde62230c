#include "mutator/cli/draw.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "common/error.h"
#include "common/hash.h"

namespace evomut {
namespace {

/// An order that looks random, and depends neither on the machine nor on the other mutants.
Mutants shuffled(const Mutants& mutants, std::uint64_t seed) {
  std::vector<std::pair<std::string, const Mutant*>> keyed;
  for (const Mutant* mutant : mutants) {
    keyed.emplace_back(Hasher().add(std::to_string(seed)).add(mutant->fingerprint).hash(), mutant);
  }
  std::ranges::sort(keyed);
  Mutants order;
  for (const auto& [key, mutant] : keyed) order.push_back(mutant);
  return order;
}

}  // namespace

Shard parse_shard(std::string_view text) {
  Shard shard;
  if (text.empty()) return shard;
  if (!RE2::FullMatch(std::string(text), R"((\d+)/(\d+))", &shard.number, &shard.count) ||
      shard.number < 1 || shard.number > shard.count) {
    throw Error(Exit::usage,
                fmt::format("'{}' is no shard. Write K/N, with K from 1 to N, such as 1/4", text));
  }
  return shard;
}

Mutants sample_of(Mutants mutants, std::size_t size, std::uint64_t seed) {
  std::erase_if(mutants, [](const Mutant* each) { return each->known != Mutant::Known::nothing; });
  mutants = shuffled(mutants, seed);
  mutants.resize(std::min(mutants.size(), size));
  std::ranges::sort(mutants);
  return mutants;
}

Mutants share_of(const Mutants& mutants, Shard shard) {
  Mutants deck = shuffled(mutants, 0);
  std::ranges::stable_sort(deck, {}, [](const Mutant* mutant) {
    return std::pair(mutant->known, mutant->site.has_value());
  });
  Mutants share;
  for (std::size_t index = shard.number - 1; index < deck.size(); index += shard.count) {
    share.push_back(deck[index]);
  }
  std::ranges::sort(share);
  return share;
}

}  // namespace evomut
