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

/// Whether the name is that of a file which is compiled as C or C++, and not just included.
bool is_compiled(const std::filesystem::path& file);

/// Which word of a command is the compiler, after wrappers such as ccache.
std::size_t compiler_position(const std::vector<std::string>& words);

/// What a command compiles: nothing if it only links or preprocesses, and several if it names
/// several sources. Each comes out as a call on that source alone.
std::vector<Compilation> compilations_of(const std::filesystem::path& directory,
                                         const std::vector<std::string>& words);

}  // namespace evomut
