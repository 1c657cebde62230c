#pragma once

#include <vector>

#include "common/files.h"
#include "gamera_core/experiment/table.h"
#include "gamera_core/history.h"

namespace evomut::gamera {

/// Every mutant's result.
struct Matrix {
  Subject subject;
  std::vector<Result> results;
  Facts facts;  ///< How it was made.
};

/// Reads the output folder of `evomut test --matrix`. Throws Error if it is incomplete or damaged.
Matrix load_matrix(const fs::path& folder);

}  // namespace evomut::gamera
