#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// Variables on top of ours. One without a value is unset.
using EnvironmentChanges = std::map<std::string, std::optional<std::string>>;

/// The value that a program would see.
std::optional<std::string> look_up(const EnvironmentChanges& changes, const std::string& name);

/// What CTest changes for a test with this ENVIRONMENT and ENVIRONMENT_MODIFICATION. Throws Error,
/// naming the test, at a modification that CTest would refuse.
EnvironmentChanges ctest_environment(const std::vector<std::string>& assignments,
                                     const std::vector<std::string>& modifications,
                                     std::string_view test);

}  // namespace evomut
