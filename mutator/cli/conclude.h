#pragma once

#include "common/error.h"
#include "mutator/project/settings.h"
#include "mutator/report/report.h"

namespace evomut {

/// Writes the report files, prints the summary, and holds the score against --fail-under.
Exit conclude(const Report& report, const Settings& settings);

/// The same for the run that the output folder holds, after its warnings.
Exit conclude_stored_run(const Settings& settings);

}  // namespace evomut
