#pragma once

#include <string>

#include "common/descriptor.h"
#include "common/files.h"

// A lock is a file, made if need be, and is held until its descriptor closes.
namespace evomut {

/// Empty if another process holds it.
Descriptor try_lock(const fs::path& file);

/// After a second, says that it waits for the `holder`.
Descriptor wait_for_lock(const fs::path& file, const std::string& holder);

}  // namespace evomut
