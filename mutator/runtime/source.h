#pragma once

#include <fcntl.h>

#include <string>

namespace evomut {

/// How the runtime knows the file that takes a traced run's output.
constexpr int output_seals = F_SEAL_SHRINK | F_SEAL_GROW;

/// The header that each instrumented file includes.
std::string runtime_source(bool sanitized);

}  // namespace evomut
