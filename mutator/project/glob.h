#pragma once

#include <string>
#include <string_view>

namespace evomut {

/// Whether the glob matches a path from the root, or a folder above it. `*`, `?` and `[a-z]` stay
/// within one name, `**` stands for any number of folders, and `{a,b}` for either word.
bool matches_glob(std::string_view glob, const std::string& path);

}  // namespace evomut
