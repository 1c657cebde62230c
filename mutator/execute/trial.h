#pragma once

#include <optional>
#include <vector>

#include "mutator/execute/bench.h"

namespace evomut {

/// A switched mutant on its way through the tests in which it differs.
struct Trial {
  const Mutant* mutant = nullptr;
  Switch on;
  std::vector<std::size_t> tests;  ///< Those still to come, the next one last.
  Evidence evidence;

  /// After this case of the next test, its run may be cut, and groups then confirm the rest.
  std::optional<std::size_t> last_case;
  int groups_to_pass = 0;
  bool doubted = false;  ///< One of its groups could not confirm it.
};

}  // namespace evomut
