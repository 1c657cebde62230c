#pragma once

#include "common/command_line.h"

namespace evomut::gamera::verbs {

extern const Verb run;
extern const Verb experiment;

}  // namespace evomut::gamera::verbs
