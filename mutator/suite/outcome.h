#pragma once

#include <string_view>

#include "mutator/suite/result.h"
#include "mutator/suite/test.h"

namespace evomut {

/// What CTest would say of a run of the test that printed this and ended so.
Outcome ctest_outcome(const Test& test, std::string_view output, const Ending& ending);

/// Whether the test is sure to fail if its program exits with any status but 0.
bool status_decides(const Test& test);

}  // namespace evomut
