#pragma once

#include "common/error.h"
#include "mutator/project/settings.h"
#include "mutator/report/report.h"

namespace evomut {

/// Prints the warnings for findings that were made earlier.
void print_warnings(const Report& report);

/// Writes the report files, prints the summary, and holds the score against --fail-under.
Exit conclude(const Report& report, const Settings& settings);

}  // namespace evomut
