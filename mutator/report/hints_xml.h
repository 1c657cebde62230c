#pragma once

#include <functional>
#include <string>
#include <vector>

#include "mutator/mutant/mutant.h"
#include "mutator/store/verdict.h"

namespace evomut {

/// What the scan and the probe run know of each mutant (schemas/hints.xsd).
std::string hints_xml(const std::vector<const Mutant*>& mutants,
                      const std::function<Coverage(const Mutant&)>& coverage_of);

}  // namespace evomut
