#pragma once

#include "mutator/scan/findings.h"

namespace evomut {

/// Parses one translation unit, from the current folder, and runs every operator over it.
UnitFindings scan_unit(const ScanJob& job);

}  // namespace evomut
