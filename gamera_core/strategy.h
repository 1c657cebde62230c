#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "gamera_core/history.h"

namespace evomut::gamera {

/// A number of mutants, or a percentage of them all.
struct Share {
  double amount = 0;
  bool percent = true;

  /// Rounded up, and at most `total`.
  std::size_t of(std::size_t total) const {
    constexpr double rounding_error = 1e-9;
    const double count = percent ? amount * static_cast<double>(total) / 100 : amount;
    return std::min(total, static_cast<std::size_t>(std::ceil(count - rounding_error)));
  }
};

/// How a search is set up. Each strategy reads what concerns it.
struct Parameters {
  std::uint64_t seed = 1;
  Share population = {5};
  double new_percent = 10;
  double mutation_percent = 30;  ///< The rest is crossover.
  bool fixed_attribute = false;
  int step = 7;                 ///< The most locations that a mutation moves by.
  std::string fitness = "sum";  ///< sum, killers or inverse
  bool no_hints = false;
  bool no_learning = false;
  bool by_cost = false;  ///< Whether time is what is scarce, and not the number of mutants.

  std::size_t generation_size(const Space& space) const {
    return std::max<std::size_t>(2, population.of(space.size()));
  }
};

/// Chooses which mutants to run. All that it can learn of results is in the history.
class Strategy {
 public:
  virtual ~Strategy() = default;

  /// The next generation. Those not yet in the history are run, and are there at the next call.
  /// None at all ends the search.
  virtual std::vector<std::size_t> next(const History& history) = 0;

  /// Whether it owes the time of the probe run.
  virtual bool uses_hints() const { return false; }
};

using MakeStrategy = std::unique_ptr<Strategy> (*)(const Subject&, const Parameters&);

/// Every strategy, by name.
std::map<std::string, MakeStrategy>& strategies();

/// A strategy's file makes it known by defining one of these.
template <class Kind>
struct Registered {
  explicit Registered(const char* name) {
    strategies()[name] = [](const Subject& subject,
                            const Parameters& parameters) -> std::unique_ptr<Strategy> {
      return std::make_unique<Kind>(subject, parameters);
    };
  }
};

}  // namespace evomut::gamera
