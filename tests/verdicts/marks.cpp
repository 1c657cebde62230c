#include "tests/verdicts/marks.h"

#include <doctest/doctest.h>
#include <re2/re2.h>

#include <algorithm>
#include <sstream>

namespace evomut::testing {
namespace {

/// A line's code, less what an edit may add or an encoding may change.
std::string essence(std::string line) {
  static const RE2 filler(R"(//.*|[^!-~]|[(){};])", RE2::Latin1);
  RE2::GlobalReplace(&line, filler, "");
  return line;
}

/// Returns how many marks the line has.
int check_line(const std::string& file, int number, const std::string& line,
               const std::vector<Reported>& mutants) {
  static const RE2 mark(R"(// (\w+): (.+?) => (.+?)(?:  |\r?$))", RE2::Latin1);
  int count = 0;
  std::string expected;
  std::string before;
  std::string after;
  for (re2::StringPiece rest = line;
       RE2::FindAndConsume(&rest, mark, &expected, &before, &after);) {
    const std::string wanted =
        essence(std::string(line).replace(line.find(before), before.size(), after));
    const auto mutant = std::ranges::find_if(mutants, [&](const Reported& each) {
      return each.file == file && each.line == number && essence(each.changed_line) == wanted;
    });
    const bool found = mutant != mutants.end();
    const std::string verdict(found ? mutant->verdict() : "invalid");
    INFO(file, ":", number, ": ", before, " => ", after, " is ",
         found ? mutant->id + ", " + mutant->status + " " + mutant->reason : "not in the report");
    CHECK(verdict == expected);
    ++count;
  }
  return count;
}

}  // namespace

fs::path marked_project(std::string_view name) {
  return fs::path(EVOMUT_SOURCE_DIR "/tests/verdicts/projects") / name;
}

std::vector<Reported> check_marks(const SampleProject& project,
                                  const std::vector<std::string>& options) {
  const auto files = project.files();
  std::vector<Reported> mutants = project.test(options);
  CHECK(project.files() == files);
  int marks = 0;
  for (const auto& [file, content] : files) {
    if (fs::is_symlink(project.root() / file)) continue;
    std::istringstream lines(content);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
      marks += check_line(file, ++number, line, mutants);
    }
  }
  CHECK(marks > 0);
  return mutants;
}

}  // namespace evomut::testing
