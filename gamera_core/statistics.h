#pragma once

#include <vector>

/// Each takes samples of at least one value.
namespace evomut::gamera {

struct Summary {
  double mean = 0;
  double median = 0;
  double min = 0;
  double max = 0;
  double sd = 0;  ///< Of the sample, so over n - 1. For a single value, 0.
};

Summary summarise(std::vector<double> sample);

/// Vargha and Delaney's A12: the chance that a value of `a` exceeds one of `b`. A tie counts half.
double a12(const std::vector<double>& a, const std::vector<double>& b);

/// The two-sided p of the Mann-Whitney U test, by the normal approximation, corrected for ties and
/// for continuity.
double mann_whitney_p(const std::vector<double>& a, const std::vector<double>& b);

/// The standard normal distribution function.
double normal_below(double x);

}  // namespace evomut::gamera
