#pragma once

#include <string>
#include <vector>

#include "tests/support/sample_project.h"

namespace evomut::testing {

/// A folder of tests/verdicts/projects.
fs::path marked_project(std::string_view name);

/// Runs `evomut test`, and checks that it leaves the project as it was, and gives each verdict that
/// is marked in the sources. A mark is a comment on the line of the mutant, with the class of its
/// verdict and its change:
///
///     return a < b;  // noticed: < b => > b  // unnoticed: < b => <= b
///
/// A mutant that is marked `invalid` may also be left out.
std::vector<Reported> check_marks(const SampleProject& project,
                                  const std::vector<std::string>& options = {});

}  // namespace evomut::testing
