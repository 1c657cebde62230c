// The genetic algorithm of evolutionary mutation testing, as published.

#include "gamera_core/dice.h"
#include "gamera_core/strategy.h"

namespace evomut::gamera {
namespace {

/// Without random individuals, breeding may never reach a mutant that is still missing.
constexpr int kMostBarrenGenerations = 1000;

/// The location and the attribute are fractions in (0, 1], which mean something for any operator.
struct Individual {
  std::size_t op = 0;
  double location = 1;
  double attribute = 1;
};

/// Which of 1 to `count` the fraction stands for.
int scale(double fraction, int count) { return static_cast<int>(std::ceil(fraction * count)); }

class Gamera : public Strategy {
 public:
  Gamera(const Subject& subject, const Parameters& parameters)
      : subject_(subject),
        parameters_(parameters),
        dice_(parameters.seed),
        size_(parameters.generation_size(subject.space)),
        newcomers_(parameters.new_percent == 0
                       ? 0
                       : std::max(1L, std::lround(size_ * parameters.new_percent / 100))) {}

  std::vector<std::size_t> next(const History& history) override {
    barren_ = history.size() == generated_ ? barren_ + 1 : 0;
    generated_ = history.size();
    if (newcomers_ == 0 && barren_ > kMostBarrenGenerations) return {};

    std::vector<Individual> generation;
    const std::size_t drawn = population_.empty() ? size_ : newcomers_;
    while (generation.size() < drawn) generation.push_back(draw());
    const std::vector<double> wheel = roulette(history);
    while (generation.size() < size_) breed(wheel, generation);
    generation.resize(size_);
    population_ = std::move(generation);

    std::vector<std::size_t> mutants(size_);
    std::ranges::transform(population_, mutants.begin(),
                           [&](const Individual& each) { return mutant_of(each); });
    return mutants;
  }

 private:
  const Operator& operator_of(const Individual& individual) const {
    return subject_.space.operators()[individual.op];
  }

  std::size_t mutant_of(const Individual& individual) const {
    const Operator& op = operator_of(individual);
    return subject_.space.mutant({individual.op, scale(individual.location, op.locations),
                                  scale(individual.attribute, op.attributes)});
  }

  /// Any of the fractions that stand for this one of 1 to `count`, clear of rounding at the edges.
  double fraction_for(int number, int count) {
    return (number - std::clamp(dice_.fraction(), 1e-6, 1 - 1e-6)) / count;
  }

  Individual draw() {
    const Fields fields = subject_.space.fields(dice_.below(subject_.space.size()));
    const Operator& op = subject_.space.operators()[fields.op];
    return {fields.op, fraction_for(fields.location, op.locations),
            fraction_for(fields.attribute, op.attributes)};
  }

  double fitness(const Result& result, const History& history) const {
    if (!result.valid) return 0;
    if (parameters_.fitness == "killers") return subject_.cases - result.killers.size();
    std::size_t kills = 0;
    for (const std::uint32_t killer : result.killers) kills += history.kills(killer);
    if (parameters_.fitness == "inverse") return 1.0 / (1 + kills);
    return history.valid() * subject_.cases - kills;
  }

  /// The running total of the population's fitness.
  std::vector<double> roulette(const History& history) const {
    std::vector<double> wheel;
    double total = 0;
    for (const Individual& individual : population_) {
      total += fitness(history.result(mutant_of(individual)), history);
      wheel.push_back(total);
    }
    return wheel;
  }

  Individual select(const std::vector<double>& wheel) {
    if (wheel.back() == 0) return population_[dice_.below(wheel.size())];
    const double point = dice_.fraction() * wheel.back();
    return population_[std::upper_bound(wheel.begin(), wheel.end() - 1, point) - wheel.begin()];
  }

  void breed(const std::vector<double>& wheel, std::vector<Individual>& generation) {
    Individual first = select(wheel);
    if (dice_.fraction() * 100 < parameters_.mutation_percent) {
      generation.push_back(mutate(first));
      return;
    }
    Individual second = select(wheel);
    if (parameters_.fixed_attribute || dice_.below(2) == 0) {
      std::swap(first.op, second.op);
    } else {
      std::swap(first.attribute, second.attribute);
    }
    generation.insert(generation.end(), {first, second});
  }

  /// Moves a field by 1 to `step` of its `count` values, either way, wrapping.
  double moved(double fraction, int count) {
    const int distance = 1 + static_cast<int>(dice_.below(std::min(parameters_.step, count - 1)));
    const int offset = dice_.below(2) == 0 ? distance : count - distance;
    return fraction_for((scale(fraction, count) - 1 + offset) % count + 1, count);
  }

  /// Changes one of the fields that have another value.
  Individual mutate(Individual individual) {
    enum class Field { op, location, attribute };
    const Operator& op = operator_of(individual);
    const std::size_t operators = subject_.space.operators().size();
    std::vector<Field> free;
    if (operators > 1) free.push_back(Field::op);
    if (op.locations > 1) free.push_back(Field::location);
    if (op.attributes > 1 && !parameters_.fixed_attribute) free.push_back(Field::attribute);
    if (free.empty()) return individual;

    switch (free[dice_.below(free.size())]) {
      case Field::op:
        individual.op = (individual.op + 1 + dice_.below(operators - 1)) % operators;
        break;
      case Field::location:
        individual.location = moved(individual.location, op.locations);
        break;
      case Field::attribute:
        individual.attribute = moved(individual.attribute, op.attributes);
        break;
    }
    return individual;
  }

  const Subject& subject_;
  Parameters parameters_;
  Dice dice_;
  std::size_t size_;
  std::size_t newcomers_;
  std::vector<Individual> population_;
  std::size_t generated_ = 0;
  int barren_ = 0;  ///< Generations in a row that brought no new mutant.
};

const Registered<Gamera> registered_gamera("gamera");

}  // namespace
}  // namespace evomut::gamera
