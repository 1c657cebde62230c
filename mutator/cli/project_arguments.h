#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/command_line.h"
#include "mutator/project/settings.h"

namespace evomut {

/// PROJECT, and the flags that override its settings. It must not move until the line is parsed.
class ProjectArguments {
 public:
  /// Declares the argument, as "PROJECT" or "[PROJECT]", and --out.
  ProjectArguments(CommandLine& line, std::string_view name);

  /// Each declares one group of flags.
  void add_choice_flags();  ///< Which of the scan's mutants.
  void add_scan_flags();    ///< Which files, and which build.
  void add_test_flags();    ///< Which tests, and how they are run.
  void add_gate_flag();     ///< --fail-under

  /// Once the line is parsed: the project's settings, under the flags.
  Settings settings() const;

  /// Whether a flag was given that may change what the scan finds.
  bool change_the_scan() const;

 private:
  CommandLine& line_;
  std::string project_ = ".";
  Settings flags_;  ///< A text or a list is empty here unless its flag was given.
  std::optional<std::uint64_t> seed_;
  std::optional<unsigned> jobs_;
  std::optional<double> fail_under_;
};

}  // namespace evomut
