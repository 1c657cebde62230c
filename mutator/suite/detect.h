#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "mutator/project/settings.h"
#include "mutator/suite/framework.h"
#include "mutator/suite/test.h"

namespace evomut {

/// Tells a test's framework from the bytes of its program. It runs nothing, and reads each program
/// once.
class Detector {
 public:
  /// Throws Error if the `passed` or `failed` pattern is malformed.
  explicit Detector(const TestSettings& settings);

  /// Fills in the test's program and framework, and adds what makes that name its cases.
  void detect(Test& test);

 private:
  /// Null unless the file is a program of a known framework.
  const Framework* inspect(const std::filesystem::path& file);

  std::optional<Pattern> passed_;
  std::optional<Pattern> failed_;
  std::map<std::filesystem::path, const Framework*> programs_;
};

}  // namespace evomut
