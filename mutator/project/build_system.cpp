#include "mutator/project/build_system.h"

#include <fmt/core.h>

#include <boost/program_options/parsers.hpp>
#include <nlohmann/json.hpp>

#include <re2/re2.h>
#include "common/error.h"

namespace evomut {

namespace {

std::vector<std::string> shell_words(std::string command) {
  // Boost knows fewer escapes than a shell, and Ninja doubles a dollar sign.
  static const RE2 escape(R"((\\\\)|\\\$?(\$)|\\(`))", RE2::Latin1);
  RE2::GlobalReplace(&command, escape, R"(\1\2\3)");
  return boost::program_options::split_unix(command, " \t", "\"");
}

}  // namespace

std::vector<Compilation> read_compilations(const fs::path& file) {
  std::vector<Compilation> compilations;
  for (const auto& entry : nlohmann::json::parse(read_file(file))) {
    const auto words = entry.contains("arguments")
                           ? entry["arguments"].get<std::vector<std::string>>()
                           : shell_words(entry.at("command"));
    for (Compilation& compilation : compilations_of(entry.at("directory"), words)) {
      compilations.push_back(std::move(compilation));
    }
  }
  return compilations;
}

bool blames_full_disk(const std::string& output) {
  return output.find("No space left on device") != std::string::npos;
}

void throw_build_error(const std::string& step, const std::string& output,
                       const std::string& remedy) {
  const bool full = blames_full_disk(output);
  throw Error(
      full ? Exit::failure : Exit::baseline,
      fmt::format("the unmutated project does not {}:\n{}\n{}", step, last_lines(output, 40),
                  full ? "Free some disk space, and run the same command again." : remedy));
}

void check_disk_space(const fs::path& folder) {
  if (fs::space(folder).available > (8U << 20)) return;
  throw Error(Exit::failure, "the disk of " + folder.string() +
                                 " is full: free some space, and run the same command again");
}

std::string last_lines(const std::string& text, std::size_t count) {
  const std::size_t end = text.find_last_not_of('\n') + 1;
  std::size_t begin = end;
  while (begin > 0 && end - begin < 16384 && (text[begin - 1] != '\n' || --count > 0)) --begin;
  return text.substr(begin, end - begin);
}

}  // namespace evomut
