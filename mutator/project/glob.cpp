#include "mutator/project/glob.h"

#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <vector>

namespace evomut {
namespace {

std::vector<std::string> names_in(const std::filesystem::path& path) {
  std::vector<std::string> names;
  for (const auto& name : path) {
    if (!name.empty() && name != ".") names.push_back(name);
  }
  return names;
}

/// `{a,b}` as fnmatch spells it: `@(a|b)`.
std::string with_alternatives(std::string_view glob) {
  std::string pattern;
  int depth = 0;
  for (const char letter : glob) {
    if (letter == '{') {
      ++depth;
      pattern += "@(";
    } else if (depth > 0 && letter == '}') {
      --depth;
      pattern += ')';
    } else {
      pattern += depth > 0 && letter == ',' ? '|' : letter;
    }
  }
  return pattern;
}

bool matches_name(const std::string& glob, const std::string& name) {
  return glob == name || fnmatch(with_alternatives(glob).c_str(), name.c_str(), FNM_EXTMATCH) == 0;
}

}  // namespace

bool matches_glob(std::string_view glob, const std::string& path) {
  const std::vector<std::string> names = names_in(path);
  // reached[n]: whether the parts of the glob so far match the first n names.
  std::vector<char> reached(names.size() + 1);
  reached[0] = 1;
  for (const std::string& part : names_in(glob)) {
    if (part.starts_with("**")) std::fill(std::ranges::find(reached, 1), reached.end(), 1);
    if (part == "**") continue;
    for (std::size_t count = names.size(); count > 0; --count) {
      reached[count] = reached[count - 1] != 0 && matches_name(part, names[count - 1]) ? 1 : 0;
    }
    reached[0] = 0;
  }
  return std::ranges::count(reached, 1) > 0;
}

}  // namespace evomut
