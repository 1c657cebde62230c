#pragma once

#include <vector>

#include "mutator/suite/ctest.h"

namespace evomut {

/// The tests in the order of a first serial `ctest` run, each with its `fixtures` filled in, and
/// without the disabled ones. Throws Error if their dependencies form a cycle.
std::vector<ListedTest> in_running_order(std::vector<ListedTest> tests);

}  // namespace evomut
