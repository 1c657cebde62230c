#include "gamera_core/probit.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "gamera_core/statistics.h"

namespace evomut::gamera {
namespace {

double normal_density(double x) { return std::exp(-x * x / 2) / std::sqrt(2 * std::numbers::pi); }

}  // namespace

std::uint32_t Probit::add_weight(Belief prior) {
  weights_.push_back(prior);
  return weights_.size() - 1;
}

double Probit::chance(std::span<const Term> example) const {
  const Belief sum = total(example);
  return normal_below(sum.mean / std::sqrt(sum.variance));
}

void Probit::learn(std::span<Term> example, bool positive) {
  for (const Term& term : example) {
    Belief& weight = weights_[term.weight];
    const double variance = 1 / (1 / weight.variance - term.precision);
    weight = {(weight.mean / weight.variance - term.pull) * variance, variance};
  }

  const Belief sum = total(example);
  const double spread = std::sqrt(sum.variance);
  const double sign = positive ? 1 : -1;
  constexpr double least_margin = -8;  // Far below it, the quotient is 0 / 0.
  const double margin = std::max(sign * sum.mean / spread, least_margin);
  const double surprise = normal_density(margin) / normal_below(margin);
  for (Term& term : example) {
    Belief& weight = weights_[term.weight];
    const Belief without = weight;
    const double reach = term.value * weight.variance / spread;
    weight.mean += sign * reach * surprise;
    weight.variance -= reach * reach * surprise * (surprise + margin);
    term.precision = 1 / weight.variance - 1 / without.variance;
    term.pull = weight.mean / weight.variance - without.mean / without.variance;
  }
}

void Probit::doubt(std::span<const Term> example) {
  constexpr double surprise = 0.4;  // Half that of a negative answer at even odds.
  const double spread = std::sqrt(total(example).variance);
  for (const Term& term : example) {
    Belief& weight = weights_[term.weight];
    weight.mean -= term.value * weight.variance / spread * surprise;
  }
}

Probit::Belief Probit::total(std::span<const Term> example) const {
  Belief sum{0, 1};
  for (const Term& term : example) {
    sum.mean += term.value * weights_[term.weight].mean;
    sum.variance += term.value * term.value * weights_[term.weight].variance;
  }
  return sum;
}

}  // namespace evomut::gamera
