#pragma once

#include <filesystem>
#include <string>

#include "mutator/cli/lines.h"

namespace evomut {

/// The commit at which HEAD and the revision part. Throws Error, with the remedy.
std::string merge_base(const std::filesystem::path& root, const std::string& revision);

/// The lines of the inventory's files that are new since the commit, whether committed or not.
LinesOfFiles changed_lines(const std::filesystem::path& root, const std::string& commit,
                           const Inventory& inventory);

}  // namespace evomut
