#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace evomut {

/// One call of the project's compiler, on one C or C++ source file.
struct Compilation {
  std::filesystem::path directory;
  std::vector<std::string> words;  ///< The compiler first, and no launcher.
  std::filesystem::path source;    ///< Absolute.
  std::filesystem::path object;    ///< Absolute. Empty if the call also links.
};

}  // namespace evomut
