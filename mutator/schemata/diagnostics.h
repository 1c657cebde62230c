#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evomut {

struct SourceLine {
  std::string file;  ///< As the compiler spelt it.
  int line = 0;
};

/// For each error of GCC, Clang or the linker in a build's output: where it is, then the places
/// that led there, such as a macro's use or a template's.
std::vector<std::vector<SourceLine>> error_trails(std::string_view output);

/// The first error's own words, or the output's last line.
std::string first_error(std::string_view output);

}  // namespace evomut
