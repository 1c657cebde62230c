#pragma once

#include "common/command_line.h"

/// Each is defined in the file of its name.
namespace evomut::verbs {

extern const Verb test;
extern const Verb list;
extern const Verb show;
extern const Verb exec;
extern const Verb report;
extern const Verb merge;

}  // namespace evomut::verbs
