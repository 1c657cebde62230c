#pragma once

#include <string>
#include <vector>

#include "gamera_core/experiment/replay.h"
#include "gamera_core/experiment/table.h"

namespace evomut::gamera {

/// One strategy's searches, one for each seed.
struct Trials {
  std::string strategy;
  std::vector<Course> courses;
};

/// What an experiment found.
struct Figures {
  Figures(const Matrix& matrix, const Replayer& replayer, const std::vector<Trials>& trials,
          const std::vector<double>& targets, std::uint64_t first_seed);

  std::vector<Table> readable;  ///< The subject; then a table for each measure.
  Table subject;
  Table summary;
  Table comparison;  ///< Against random and the perfect order.
  Table seeds;
  Table curves;
};

}  // namespace evomut::gamera
