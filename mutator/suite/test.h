#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mutator/project/settings.h"
#include "mutator/suite/pattern.h"

namespace evomut {

/// One CTest test, or the test command of the settings.
struct Test {
  std::string name;
  std::vector<std::string> command;  ///< With the arguments that make its framework name its cases.
  std::filesystem::path directory;
  std::map<std::string, std::optional<std::string>> environment;  ///< Over ours; empty unsets.

  bool will_fail = false;
  std::vector<Pattern> pass_patterns;
  std::vector<Pattern> fail_patterns;
  std::vector<Pattern> skip_patterns;
  std::optional<int> skip_status;
  std::optional<double> timeout;

  bool run_serial = false;
  std::vector<std::string> resource_locks;

  /// The other tests that a run of this one needs, by rising position in the suite: its fixtures'
  /// set-up and clean-up, the tests that it DEPENDS on, and theirs.
  std::vector<std::size_t> fixtures;

  std::string framework;          ///< Empty if the test counts as one case.
  std::optional<Pattern> passed;  ///< The patterns of the settings, where they are the framework.
  std::optional<Pattern> failed;

  /// Which word of the command is the program that holds the cases. Empty if that is unknown, or if
  /// a script stands between, which might keep arguments from it or overrule its exit status.
  std::optional<std::size_t> program;

  /// What was added for the framework: the last words of the command, and these variables.
  std::size_t added_words = 0;
  std::vector<std::string> added_variables;
};

/// The chosen tests and their fixtures, in the order of a first serial `ctest` run. Throws Error if
/// there are none, or if a pattern is malformed or chooses nothing.
std::vector<Test> find_tests(const TestSettings& settings, const std::filesystem::path& source,
                             const std::filesystem::path& build);

/// The test exactly as its project declares it, as one case. Empty if nothing was added to it. It
/// takes the place of a test whose unmutated run fails, or names no case.
std::optional<Test> bare(const Test& test);

/// A text that differs between two tests whenever anything that decides their result does.
std::string describe(const Test& test);

}  // namespace evomut
