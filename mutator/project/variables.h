#pragma once

#include <set>
#include <string>

#include "mutator/project/copy.h"

// The whole environment changes from one shell or CI job to the next, so only those variables count
// that the project names.
namespace evomut {

/// The words of these files, given by their path from Workspace::copy(), that may name a variable.
std::set<std::string> variables_named_in(const Copy& copy, const std::set<std::string>& files);

/// Stands for the values of those of these variables that are set.
std::string hash_of_variables(const std::set<std::string>& names);

}  // namespace evomut
