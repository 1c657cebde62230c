#pragma once

#include "mutator/scan/findings.h"

namespace evomut {

/// The command line for Clang: of the job's flags, only those that change what the source means.
/// Adds response files to `read`.
std::vector<std::string> clang_arguments(const ScanJob& job, std::set<std::string>& read);

}  // namespace evomut
