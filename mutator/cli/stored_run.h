#pragma once

#include <filesystem>

#include "mutator/report/run_record.h"
#include "mutator/store/store.h"

namespace evomut {

/// What an output folder holds.
struct StoredRun {
  Findings findings;

  /// Marked as biased, unless the findings are just those that `evomut test` chose.
  RunRecord record;
};

/// Throws Error if the folder holds no results.
StoredRun load_run(const std::filesystem::path& out);

/// Makes the run the one that the folder holds. Its verdicts serve reports, and no later run.
void save_run(const StoredRun& run, const std::filesystem::path& out);

}  // namespace evomut
