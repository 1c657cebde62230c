#pragma once

#include <string>
#include <vector>

#include "mutator/report/results_xml.h"

namespace evomut {

/// How one mutant's results differ from the original's (schemas/comparison.xsd).
struct Comparison {
  enum class Code : char { same = '0', differs = '1', invalid = '2' };
  std::string source;
  std::vector<Code> codes;  ///< One for each case.
  double seconds = 0;
};

/// Throws Error unless `original` is valid and both have the same cases.
void check_comparable(const Results& original, const Results& other);

Comparison compare(const Results& original, const Results& other);

/// Leaves only the first difference.
void stop_at_first_kill(Comparison& comparison);

std::string to_xml(const std::vector<Comparison>& comparisons);

}  // namespace evomut
