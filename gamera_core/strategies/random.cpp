// Shuffles the mutants once, and takes them in that order.

#include "gamera_core/dice.h"
#include "gamera_core/strategy.h"

namespace evomut::gamera {
namespace {

class Random : public Strategy {
 public:
  Random(const Subject& subject, const Parameters& parameters)
      : order_(Dice(parameters.seed).order(subject.space.size())),
        generation_size_(parameters.generation_size(subject.space)) {}

  std::vector<std::size_t> next(const History& history) override {
    const std::size_t end = std::min(history.size() + generation_size_, order_.size());
    return {order_.begin() + history.size(), order_.begin() + end};
  }

 private:
  std::vector<std::size_t> order_;
  std::size_t generation_size_;
};

const Registered<Random> registered_random("random");

}  // namespace
}  // namespace evomut::gamera
