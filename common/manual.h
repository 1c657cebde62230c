#pragma once

#include <string>
#include <string_view>

#include "common/command_line.h"

namespace evomut {

/// What the program's verbs declare, as "man" (its man page), "bash" (its completion) or
/// "markdown" (its part of the command reference). Throws Error for another format.
std::string manual(const Program& program, std::string_view format);

}  // namespace evomut
