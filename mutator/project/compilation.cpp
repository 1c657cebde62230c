#include "mutator/project/compilation.h"

#include <algorithm>
#include <set>
#include <string_view>

namespace evomut {

namespace fs = std::filesystem;

bool is_compiled(const fs::path& file) {
  static const std::set<std::string> endings = {".c",   ".C",  ".cc",  ".cp", ".cpp",
                                                ".CPP", ".CC", ".cxx", ".c++"};
  return endings.contains(file.extension());
}

std::size_t compiler_position(const std::vector<std::string>& words) {
  static const std::set<fs::path> wrappers = {"ccache", "sccache", "distcc", "icecc",
                                              "cmake",  "env",     "time",   "nice"};
  const auto is_prefix = [](const std::string& word) {
    return word.starts_with('-') || word.find('=') < word.find('/') ||
           wrappers.contains(fs::path(word).filename());
  };
  return std::ranges::find_if_not(words, is_prefix) - words.begin();
}

std::vector<Compilation> compilations_of(const fs::path& directory,
                                         const std::vector<std::string>& words) {
  static const std::set<std::string_view> with_value = {"-o",  "-MF",      "-MT",
                                                        "-MQ", "-include", "-Xclang"};
  static const std::set<std::string_view> no_object = {"-E", "-M", "-MM", "-fsyntax-only"};

  std::vector<std::string> others;
  std::vector<std::string> sources;
  fs::path object;
  for (std::size_t index = compiler_position(words); index < words.size(); ++index) {
    const std::string& word = words[index];
    const std::string_view before = index == 0 ? std::string_view() : words[index - 1];

    if (no_object.contains(word)) return {};
    if (before == "-o") object = word;
    if (word.starts_with("-o") && word.size() > 2) object = word.substr(2);
    const bool source = !word.starts_with('-') && !with_value.contains(before) && is_compiled(word);
    (source ? sources : others).push_back(word);
  }
  const bool links = std::ranges::count(others, "-c") == 0;
  std::vector<Compilation> compilations;
  for (const std::string& source : sources) {
    const fs::path output = object.empty() ? fs::path(source).stem().concat(".o") : object;
    compilations.push_back({directory, others, (directory / source).lexically_normal(),
                            links ? fs::path() : (directory / output).lexically_normal()});
    compilations.back().words.push_back(source);
  }
  return compilations;
}

}  // namespace evomut
