#include "mutator/runner/usage.h"

#include <algorithm>

namespace evomut {

Usage allowance(const Limits& limits, const Usage& unmutated) {
  const auto scaled = [&](std::uint64_t amount) {
    return static_cast<std::uint64_t>(std::min(static_cast<double>(amount) * limits.factor, 1e18));
  };
  return most({limits.steps, limits.seconds, limits.memory_mb << 20, limits.output_mb << 20,
               limits.processes},
              {scaled(unmutated.steps), unmutated.seconds * limits.factor, scaled(unmutated.memory),
               scaled(unmutated.output), scaled(unmutated.processes)});
}

Usage most(const Usage& left, const Usage& right) {
  return {std::max(left.steps, right.steps), std::max(left.seconds, right.seconds),
          std::max(left.memory, right.memory), std::max(left.output, right.output),
          std::max(left.processes, right.processes)};
}

}  // namespace evomut
