#pragma once

#include <vector>

#include "gamera_core/options.h"
#include "gamera_core/session.h"

namespace evomut::gamera {

/// Every mutant's result.
struct Matrix {
  Subject subject;
  std::vector<Result> results;
  Facts facts;  ///< How it was made.
};

/// Runs every mutant.
Matrix measure_matrix(Session& session);

/// Reads the output folder of `evomut test --matrix`. Throws Error if it is incomplete or damaged.
Matrix load_matrix(const fs::path& folder);

}  // namespace evomut::gamera
