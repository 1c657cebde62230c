#pragma once

#include <set>
#include <string>
#include <vector>

#include "mutator/store/store.h"

namespace evomut {

/// Every operator, and for the chosen ones their locations in each file (schemas/analysis.xsd).
std::string analysis_xml(const std::vector<LocationCount>& counts,
                         const std::set<std::string>& chosen);

}  // namespace evomut
