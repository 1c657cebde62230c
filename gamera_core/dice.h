#pragma once

#include <cstdint>
#include <numeric>
#include <random>
#include <vector>

namespace evomut::gamera {

/// Chance, from a seed. The standard's distributions differ between libraries; these do not.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to count - 1.
  std::size_t below(std::size_t count) { return engine_() % count; }

  /// In [0, 1).
  double fraction() { return static_cast<double>(engine_() >> 11) * 0x1p-53; }

  /// The numbers below `count`, shuffled.
  std::vector<std::size_t> order(std::size_t count) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (std::size_t left = count; left > 1; --left)
      std::swap(numbers[left - 1], numbers[below(left)]);
    return numbers;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace evomut::gamera
