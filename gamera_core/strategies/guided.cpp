// Runs next what is likeliest to be strong. Its model starts empty, and learns from each result
// which traits of a mutant go with being strong.

#include <optional>
#include <queue>

#include "gamera_core/dice.h"
#include "gamera_core/strategy.h"
#include "gamera_core/traits.h"

namespace evomut::gamera {
namespace {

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
        traits_(traits_of(subject, hinted_, model_)),
        waiting_(Dice(parameters.seed).order(subject.space.size())) {}

  bool uses_hints() const override { return hinted_; }

  std::vector<std::size_t> next(const History& history) override {
    if (learning_) learn(history);
    std::erase_if(waiting_, [&](std::size_t mutant) { return history.contains(mutant); });
    return choose();
  }

 private:
  /// Spent on mutants that were in doubt.
  struct Spending {
    double mutants = 0;
    double cost = 0;
  };

  std::optional<double> certain(std::size_t mutant) const {
    return hinted_ ? certainty(subject_.hints[mutant]) : std::nullopt;
  }

  double cost(std::size_t mutant) const {
    constexpr double least_cost = 0.05;  // Even a mutant that needs no run must be made.
    return hinted_ && by_cost_ ? std::max(subject_.hints[mutant].cost, least_cost) : 1;
  }

  double promise(std::size_t mutant, const Probit& model) const {
    const std::optional<double> chance = certain(mutant);
    return (chance ? *chance : model.chance(traits_[mutant])) / cost(mutant);
  }

  /// From all results anew: a later one may explain an earlier one, or show that it was not strong.
  void learn(const History& history) {
    constexpr int rounds = 2;
    for (int round = 0; round < rounds; ++round) {
      for (const History::Entry& entry : history.entries()) {
        if (!certain(entry.mutant))
          model_.learn(traits_[entry.mutant], history.strong(entry.result));
      }
    }
  }

  /// Each call of the back end has a price, but a small generation is learnt from sooner, and loses
  /// less when time runs out. So generations grow with what has been done.
  bool has_room(const Spending& before) const {
    const auto within = [](double now, double then) {
      constexpr double first = 4;
      constexpr double growth = 0.1;
      return now - then < first + growth * then;
    };
    return within(spent_.mutants, before.mutants) && within(spent_.cost, before.cost);
  }

  /// The most promising mutants are often alike, and fail together. So each that is chosen casts
  /// doubt on its like, for this generation.
  std::vector<std::size_t> choose() {
    Probit model = model_;
    std::vector<std::pair<double, std::size_t>> places(waiting_.size());
    for (std::size_t place = 0; place < places.size(); ++place) {
      places[place] = {promise(waiting_[place], model), place};
    }
    std::priority_queue queue(std::less{}, std::move(places));

    std::vector<std::size_t> chosen;
    const Spending before = spent_;
    while (!queue.empty() && chosen.size() < generation_size_ && has_room(before)) {
      const auto [old_promise, place] = queue.top();
      const std::size_t mutant = waiting_[place];
      queue.pop();
      // Doubt only lowers a promise, so the best one that is still as it was is the best of all.
      if (const double now = promise(mutant, model); now < old_promise) {
        queue.emplace(now, place);
        continue;
      }
      chosen.push_back(mutant);
      if (certain(mutant)) continue;
      model.doubt(traits_[mutant]);
      spent_ = {spent_.mutants + 1, spent_.cost + cost(mutant)};
    }
    return chosen;
  }

  const Subject& subject_;
  bool by_cost_;
  bool hinted_;
  bool learning_;
  std::size_t generation_size_;
  Probit model_;
  std::vector<Traits> traits_;
  std::vector<std::size_t> waiting_;  ///< The seed's shuffle breaks ties.
  Spending spent_;
};

const Registered<Guided> registered_guided("guided");

}  // namespace
}  // namespace evomut::gamera
