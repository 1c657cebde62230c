#include "gamera_core/statistics.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

namespace evomut::gamera {

Summary summarise(std::vector<double> sample) {
  std::ranges::sort(sample);
  const std::size_t size = sample.size();
  // From the least value, so that equal values have no spread, whatever the rounding.
  double excess = 0;
  for (const double value : sample) excess += value - sample.front();
  const double mean = sample.front() + excess / size;
  double squares = 0;
  for (const double value : sample) squares += (value - mean) * (value - mean);
  return {.mean = mean,
          .median = std::midpoint(sample[(size - 1) / 2], sample[size / 2]),
          .min = sample.front(),
          .max = sample.back(),
          .sd = size > 1 ? std::sqrt(squares / (size - 1)) : 0};
}

double a12(const std::vector<double>& a, const std::vector<double>& b) {
  double wins = 0;
  for (const double x : a) {
    for (const double y : b) wins += x > y ? 1 : x == y ? 0.5 : 0;
  }
  return wins / (a.size() * b.size());
}

double mann_whitney_p(const std::vector<double>& a, const std::vector<double>& b) {
  std::map<double, double> tied;
  for (const double value : a) ++tied[value];
  for (const double value : b) ++tied[value];
  if (tied.size() == 1) return 1;
  double ties = 0;
  for (const auto& [value, count] : tied) ties += count * count * count - count;

  const double pairs = a.size() * b.size();
  const double size = a.size() + b.size();
  const double sd = std::sqrt(pairs / 12 * (size + 1 - ties / (size * (size - 1))));
  const double distance = std::abs(a12(a, b) - 0.5) * pairs - 0.5;
  return std::min(1.0, 2 * normal_below(-distance / sd));
}

double normal_below(double x) { return std::erfc(-x / std::numbers::sqrt2) / 2; }

}  // namespace evomut::gamera
