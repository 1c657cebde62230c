#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/files.h"

namespace evomut {

/// The value of an environment variable; empty if it is not set.
std::string variable(const char* name);

/// The parts of a text between separators, less the empty ones.
std::vector<std::string> fields_of(std::string_view text, char separator);

std::vector<std::string> path_folders();

/// The program that a shell would run for this name, with this PATH. Empty if there is none.
fs::path find_program(const std::string& name, const std::string& path = variable("PATH"));

}  // namespace evomut
