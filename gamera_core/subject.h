#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "gamera_core/space.h"

namespace evomut {
class CsvReader;
}

namespace evomut::gamera {

/// A set of test cases, in brief.
struct CaseSet {
  std::uint32_t size = 0;
  std::size_t hash = 0;  ///< The same for equal sets.
};

/// What a back end knows of a mutant before it is run.
struct Hint {
  enum class Known { nothing, invalid, equivalent, suppressed };

  std::string id;  ///< The back end's own name for it.
  std::string file;
  int line = 0;
  int column = 0;
  std::string function;
  std::string change;
  Known known = Known::nothing;
  bool probed = false;  ///< Whether the two sets of cases are known.
  CaseSet reaching;
  CaseSet differing;  ///< The cases in which its value may differ. No other can kill it.
  double cost = 1;    ///< The likely work, in runs of the suite.
};

/// From the current row of `hints`, or of mutants.csv.
Hint read_hint(const CsvReader& table, std::size_t cases);

/// All that a search may know for free. It holds no result.
struct Subject {
  Space space;
  std::size_t cases = 0;
  std::vector<Hint> hints;  ///< One for each mutant, or none at all.
  double probe_seconds = 0;
};

}  // namespace evomut::gamera
