#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace evomut::gamera {

/// Bayesian probit regression, by expectation propagation. An example is positive if the weighted
/// sum of its terms, plus noise of variance 1, is above 0.
class Probit {
 public:
  /// A normal belief about a weight, or about a sum of them.
  struct Belief {
    double mean = 0;
    double variance = 0;
  };

  struct Term {
    std::uint32_t weight = 0;
    double value = 1;

    /// What this example has taught the weight: its part of 1 / variance, and of mean / variance.
    double precision = 0;
    double pull = 0;
  };

  /// Returns the new weight's number.
  std::uint32_t add_weight(Belief prior);

  double chance(std::span<const Term> example) const;

  /// Replaces what the example taught before. So it counts once however often it is learnt, and
  /// each round lets it share out the credit better, in the light of the others.
  void learn(std::span<Term> example, bool positive);

  /// Lowers the example's weights, the uncertain ones most, as a mildly negative answer would.
  void doubt(std::span<const Term> example);

 private:
  Belief total(std::span<const Term> example) const;

  std::vector<Belief> weights_;
};

}  // namespace evomut::gamera
