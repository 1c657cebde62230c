#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "gamera_core/strategy.h"

namespace evomut::gamera {

/// A search ends at the first of these that is met.
struct Stop {
  Share mutants = {100};
  std::optional<int> generations;
  std::optional<int> stagnation;  ///< Generations in a row that find no strong mutant.
  std::optional<double> seconds;  ///< The oracle keeps this one.
};

/// The results of mutants, in their order: of all, or of the first few if time ran out.
using Oracle = std::function<std::vector<Result>(std::span<const std::size_t>)>;

/// Sees the history after each generation, and may end the search by returning false.
using Watcher = std::function<bool(const History&)>;

struct Searched {
  History history;
  int generations = 0;
  enum class End { exhausted, mutants, generations, stagnation, time, strategy, watcher } end{};
};

/// The one loop behind live runs and replays. It asks the oracle about each mutant at most once.
Searched search(const Subject& subject, Strategy& strategy, const Stop& stop, const Oracle& oracle,
                const Watcher& watcher);

}  // namespace evomut::gamera
