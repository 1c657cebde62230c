#pragma once

#include <string>

#include "common/files.h"

// For files that builds and tests write, and whose times matter.
namespace evomut {

/// Changes whenever the file does, or is replaced. Empty if it is missing.
std::string file_identity(const fs::path& file);

/// Like fs::remove_all, but also where a test has taken permissions away.
void remove_tree(const fs::path& path);

/// Makes a file look newer than anything built from it.
void touch(const fs::path& file);

}  // namespace evomut
