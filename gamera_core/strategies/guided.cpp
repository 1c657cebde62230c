// Runs next what is likeliest to be strong. The model is a Bayesian probit regression that starts
// empty, and learns from each result which traits of a mutant go with being strong.

#include <bit>
#include <boost/container_hash/hash.hpp>
#include <numbers>
#include <optional>
#include <unordered_map>

#include "gamera_core/dice.h"
#include "gamera_core/statistics.h"
#include "gamera_core/strategy.h"

namespace evomut::gamera {
namespace {

/// A normal belief about a weight, or about a sum of weights.
struct Belief {
  double mean = 0;
  double variance = 0;
};

double normal_density(double x) { return std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi); }

/// A mutant is strong if the weights of its traits, plus noise of variance 1, add up to more than
/// 0.
class Model {
 public:
  using Traits = std::vector<std::uint32_t>;

  /// Gives a mutant the trait that these values name.
  template <class... Values>
  void describe(Traits& traits, Belief prior, const Values&... values) {
    std::size_t key = 0;
    (boost::hash_combine(key, std::hash<Values>()(values) * 0x9E3779B97F4A7C15), ...);
    const auto [place, is_new] = places_.emplace(key, weights_.size());
    if (is_new) weights_.push_back(prior);
    traits.push_back(place->second);
  }

  double chance(const Traits& traits) const {
    const Belief sum = total(traits);
    return normal_below(sum.mean / std::sqrt(sum.variance));
  }

  /// Replaces each belief with the normal one that is nearest to the posterior.
  void learn(const Traits& traits, bool strong) {
    const Belief sum = total(traits);
    const double spread = std::sqrt(sum.variance);
    const double sign = strong ? 1 : -1;
    const double margin = std::max(sign * sum.mean / spread, -8.0);
    const double surprise = normal_density(margin) / normal_below(margin);
    for (const std::uint32_t trait : traits) {
      Belief& weight = weights_[trait];
      weight.mean += sign * weight.variance / spread * surprise;
      weight.variance *= 1 - weight.variance / sum.variance * surprise * (surprise + margin);
    }
  }

 private:
  Belief total(const Traits& traits) const {
    Belief sum{0, 1};
    for (const std::uint32_t trait : traits) {
      sum.mean += weights_[trait].mean;
      sum.variance += weights_[trait].variance;
    }
    return sum;
  }

  std::unordered_map<std::size_t, std::uint32_t> places_;
  std::vector<Belief> weights_;
};

/// The chance of being strong, where the hint leaves no doubt.
std::optional<double> certainty(const Hint& hint) {
  if (hint.known == Hint::Known::invalid) return 0;
  if (hint.known != Hint::Known::nothing || (hint.probed && hint.differing.size == 0)) return 1;
  return std::nullopt;
}

class Guided : public Strategy {
 public:
  Guided(const Subject& subject, const Parameters& parameters)
      : subject_(subject),
        by_cost_(parameters.by_cost),
        hinted_(!subject.hints.empty() && !parameters.no_hints),
        learning_(!parameters.no_learning),
        generation_size_(parameters.generation_size(subject.space)),
        candidates_(subject.space.size()),
        waiting_(Dice(parameters.seed).order(subject.space.size())) {
    for (std::size_t mutant = 0; mutant < candidates_.size(); ++mutant) describe(mutant);
  }

  bool uses_hints() const override { return hinted_; }

  std::vector<std::size_t> next(const History& history) override {
    for (; seen_ < history.size(); ++seen_) {
      const History::Entry& entry = history.entries()[seen_];
      const Candidate& candidate = candidates_[entry.mutant];
      if (candidate.certain) continue;
      if (learning_) model_.learn(candidate.traits, history.strong(entry.result));
      spent_ += candidate.cost;
      ++lessons_;
    }
    std::erase_if(waiting_, [&](std::size_t mutant) { return history.contains(mutant); });
    for (const std::size_t mutant : waiting_) {
      Candidate& candidate = candidates_[mutant];
      const double chance =
          candidate.certain ? *candidate.certain : model_.chance(candidate.traits);
      candidate.promise = by_cost_ ? chance / candidate.cost : chance;
    }
    std::ranges::stable_sort(waiting_, std::greater(),
                             [&](std::size_t mutant) { return candidates_[mutant].promise; });
    return {waiting_.begin(), waiting_.begin() + batch_size()};
  }

 private:
  struct Candidate {
    Model::Traits traits;
    std::optional<double> certain;
    double cost = 1;
    double promise = 0;
  };

  /// Each call of the back end has a price, but a small batch is learnt from sooner, and loses less
  /// when time runs out. So batches grow with what has been done.
  std::size_t batch_size() const {
    constexpr double first_batch = 4;
    constexpr double growth = 0.1;
    const double most_lessons = first_batch + growth * lessons_;
    const double most_cost = by_cost_ ? first_batch + growth * spent_ : HUGE_VAL;
    const std::size_t most = std::min(waiting_.size(), generation_size_);
    std::size_t size = 0;
    for (double lessons = 0, cost = 0; size < most && lessons < most_lessons && cost < most_cost;) {
      const Candidate& candidate = candidates_[waiting_[size++]];
      if (candidate.certain) continue;
      ++lessons;
      cost += candidate.cost;
    }
    return size;
  }

  void describe(std::size_t mutant) {
    Candidate& candidate = candidates_[mutant];
    const auto trait = [&](Belief prior, const auto&... values) {
      model_.describe(candidate.traits, prior, candidate.traits.size(), values...);
    };
    // How much a trait may turn out to matter.
    constexpr Belief much{0, 1};
    constexpr Belief some{0, 0.25};
    constexpr Belief little{0, 0.07};

    const auto [op, location, attribute] = subject_.space.fields(mutant);
    trait(some);
    trait(much, op);
    trait(some, op, attribute);
    trait(some, op, location);
    if (!hinted_) {
      // Locations run through the program, for every operator alike.
      const double place = (location - 0.5) / subject_.space.operators()[op].locations;
      trait(some, op, location / 3);
      trait(some, op, location / 10);
      trait(some, static_cast<int>(place * 10));
      trait(some, static_cast<int>(place * 40));
      return;
    }

    const Hint& hint = subject_.hints[mutant];
    constexpr double least_cost = 0.05;  // Even a mutant that needs no run must be made.
    candidate.cost = std::max(hint.cost, least_cost);
    candidate.certain = certainty(hint);
    trait(some, hint.change);
    trait(little, hint.file);
    trait(some, hint.function);
    trait(some, hint.file, hint.line);
    trait(little, hint.probed, hint.reaching.hash);
    trait(little, hint.probed, hint.differing.hash);
    trait(little, hint.probed, hint.differing.size == hint.reaching.size);

    // The more cases it differs in, the likelier one notices. Without a probe, assume a few.
    constexpr double per_doubling = -0.1;
    constexpr std::uint32_t a_few = 4;
    const int doublings = std::bit_width(hint.probed ? hint.differing.size : a_few);
    trait({per_doubling * doublings, little.variance}, hint.probed, doublings);
  }

  const Subject& subject_;
  bool by_cost_;
  bool hinted_;
  bool learning_;
  std::size_t generation_size_;
  Model model_;
  std::vector<Candidate> candidates_;
  std::vector<std::size_t> waiting_;  ///< The seed's shuffle breaks ties.
  std::size_t seen_ = 0;
  std::size_t lessons_ = 0;  ///< How many results were in doubt.
  double spent_ = 0;         ///< And their cost.
};

const Registered<Guided> registered_guided("guided");

}  // namespace
}  // namespace evomut::gamera
