#pragma once

#include <span>
#include <vector>

#include "mutator/suite/case_log.h"
#include "mutator/suite/result.h"

namespace evomut {

/// Sets the cases that a run named against those of the unmutated run, and gives an outcome to each
/// that it reached and that is still not_run in `outcomes`. If the test's outcome is a failure, and
/// the run broke off in a case, that case is charged.
void align_cases(const CaseLog& log, Outcome test_outcome, std::span<const Case> baseline,
                 std::vector<Outcome>& outcomes);

}  // namespace evomut
