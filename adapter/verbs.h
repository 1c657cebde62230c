#pragma once

#include <vector>

#include "common/command_line.h"

namespace evomut::adapter {

std::vector<Verb> verbs();

}  // namespace evomut::adapter
