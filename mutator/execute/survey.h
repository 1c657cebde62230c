#pragma once

#include "mutator/project/build.h"
#include "mutator/scan/scan.h"

namespace evomut {

/// Scans the product files of the copy. Names each source that cannot be parsed, and throws Error
/// if that leaves nothing to mutate.
Scan survey(const Settings& settings, const Workspace& workspace, const Copy& copy, Build& build);

}  // namespace evomut
