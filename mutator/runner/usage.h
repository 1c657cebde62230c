#pragma once

#include <cstdint>
#include <limits>

#include "mutator/project/settings.h"

namespace evomut {

/// What a run has used, or may use.
struct Usage {
  std::uint64_t steps = 0;
  double seconds = 0;
  std::uint64_t memory = 0;
  std::uint64_t output = 0;
  std::uint64_t processes = 0;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(steps, seconds, memory, output, processes);
  }
};

/// For the unmutated project. The time is CTest's own default.
constexpr Usage unmutated_allowance{.steps = std::numeric_limits<std::int64_t>::max(),
                                    .seconds = 1500,
                                    .memory = std::numeric_limits<std::int64_t>::max(),
                                    .output = std::uint64_t{1} << 30,
                                    .processes = 30'000};

/// For a mutant, in a test whose unmutated run used this.
Usage allowance(const Limits& limits, const Usage& unmutated);

/// The larger of each.
Usage most(const Usage& left, const Usage& right);

}  // namespace evomut
