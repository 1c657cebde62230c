#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mutator/project/settings.h"

namespace evomut {

/// One CTest test, or the test command of the settings.
struct Test {
  std::string name;
  std::vector<std::string> command;  ///< With the arguments that make its framework name its cases.
  std::filesystem::path directory;
  std::map<std::string, std::optional<std::string>> environment;  ///< Over ours; empty unsets.

  bool will_fail = false;
  std::vector<std::string> pass_patterns;
  std::vector<std::string> fail_patterns;
  std::vector<std::string> skip_patterns;
  std::optional<int> skip_status;
  std::optional<double> timeout;

  bool run_serial = false;
  std::vector<std::string> resource_locks;

  /// The other tests that a run of this one needs, by position in the suite: its fixtures' set-up
  /// and clean-up, and theirs.
  std::vector<std::size_t> fixtures;

  std::string framework;  ///< Empty if the test counts as one case.
  std::string passed;     ///< The patterns of the settings, where they are the framework.
  std::string failed;
};

/// The chosen tests and their fixtures, in the order of a first serial `ctest` run. Throws Error if
/// there are none, or if a pattern is malformed or chooses nothing.
std::vector<Test> find_tests(const TestSettings& settings, const std::filesystem::path& source,
                             const std::filesystem::path& build);

/// A text that differs between two tests whenever anything that decides their result does.
std::string describe(const Test& test);

}  // namespace evomut
