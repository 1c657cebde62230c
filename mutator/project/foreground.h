#pragma once

#include <string>
#include <vector>

#include "common/files.h"

namespace evomut {

/// Runs a command with our own input and output, and leaves Ctrl-C to it. Returns its exit status.
int run_in_foreground(const std::vector<std::string>& command, const fs::path& folder);

}  // namespace evomut
