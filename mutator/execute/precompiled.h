#pragma once

#include <map>
#include <string>
#include <vector>

#include "mutator/project/build.h"

namespace evomut {

/// For each compilation that will be repeated often enough: a precompiled header of all that it
/// includes from outside the project, by the path of its object. One is offered only if the source
/// compiles to the same with it. `uses` has a count for each compilation.
std::map<std::string, fs::path> precompiled_headers(const Workspace& workspace, const Build& build,
                                                    const std::vector<std::size_t>& uses,
                                                    unsigned jobs);

}  // namespace evomut
