#pragma once

#include <string>
#include <vector>

#include "mutator/project/compilation.h"

namespace evomut {

/// Whether the compiler takes the source for C.
bool is_c(const Compilation& compilation);

/// The compiler's file. Empty if it cannot be found.
std::filesystem::path compiler_path(const Compilation& compilation);

/// Flags that make Clang assume what this compiler does for C++: its default standard and its
/// standard library. A compilation's own flags go after them.
std::vector<std::string> implied_flags(const std::filesystem::path& compiler);

}  // namespace evomut
