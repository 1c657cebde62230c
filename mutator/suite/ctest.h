#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "mutator/project/settings.h"
#include "mutator/suite/test.h"

namespace evomut {

/// A test as CTest lists it.
struct ListedTest {
  Test test;  ///< With no command if its program is missing, and no test precedes it.
  bool disabled = false;
  double cost = 0;
  std::vector<std::string> labels;
  std::vector<std::string> required_files;
  std::vector<std::string> depends;  ///< With those that CTest derives from fixtures.
  std::vector<std::string> fixtures_required;
  std::vector<std::string> fixtures_setup;
  std::vector<std::string> fixtures_cleanup;
};

/// The tests that `ctest` would run in the build folder, given the four patterns of the settings,
/// in the order of their declaration. Throws Error if a pattern is malformed or matches nothing.
std::vector<ListedTest> list_ctest(const TestSettings& settings,
                                   const std::filesystem::path& build);

}  // namespace evomut
