#pragma once

#include <set>
#include <string>
#include <vector>

#include "mutator/project/compilation.h"
#include "mutator/project/settings.h"

namespace evomut {

/// The files to mutate, among all the project's `files`, by their path from the root. `root` is
/// where those files and the compilations' sources lie. Throws Error if a glob matches nothing.
std::set<std::string> product_files(const Settings& settings, const std::filesystem::path& root,
                                    const std::vector<std::string>& files,
                                    const std::vector<Compilation>& compilations);

}  // namespace evomut
