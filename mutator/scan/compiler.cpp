#include "mutator/scan/compiler.h"

#include <algorithm>
#include <array>

#include "common/files.h"
#include "common/process.h"
#include "mutator/project/environment.h"

namespace evomut {
namespace {

/// The standard that the predefined macros show.
std::string standard_flag(const std::string& macros) {
  constexpr std::string_view kMacro = "#define __cplusplus ";
  constexpr std::array<std::pair<int, const char*>, 5> kLastYears = {
      {{2003, "98"}, {2011, "11"}, {2014, "14"}, {2017, "17"}, {2020, "20"}}};
  const int year = std::stoi(macros.substr(macros.find(kMacro) + kMacro.size(), 4));
  const auto* standard =
      std::ranges::find_if(kLastYears, [&](const auto& last) { return year <= last.first; });
  return std::string("-std=gnu++") + (standard == kLastYears.end() ? "23" : standard->second);
}

}  // namespace

bool is_c(const Compilation& compilation) {
  const std::vector<std::string>& words = compilation.words;
  for (std::size_t index = 1; index < words.size(); ++index) {
    if (!words[index].starts_with("-x")) continue;
    const bool apart = words[index] == "-x" && index + 1 < words.size();
    return words[index + (apart ? 1 : 0)].find("c++") == std::string::npos;
  }
  return compilation.source.extension() == ".c" &&
         fs::path(words.front()).filename().string().find("++") == std::string::npos;
}

fs::path compiler_path(const Compilation& compilation) {
  const fs::path name = compilation.words.front();
  if (name.has_parent_path()) return compilation.directory / name;
  return find_program(name);
}

std::vector<std::string> implied_flags(const fs::path& compiler) {
  if (!fs::exists(compiler)) return {};
  const std::string macros = run({.words = {compiler, "-x", "c++", "-dM", "-E", "/dev/null"}}).out;
  if (macros.find("#define __cplusplus ") == std::string::npos) return {};
  std::vector<std::string> flags = {standard_flag(macros)};
  if (macros.find("#define __clang__ ") != std::string::npos) return flags;

  const fs::path library = run({.words = {compiler, "-print-libgcc-file-name"}}).out;
  const std::string folder = library.parent_path();
  flags.push_back("--gcc-install-dir=" + folder);
  // For headers that only GCC has. Its omp.h gives this attribute arguments, which Clang rejects.
  flags.push_back("-idirafter" + folder + "/include");
  flags.emplace_back("-D__malloc__(...)=__malloc__");
  return flags;
}

}  // namespace evomut
