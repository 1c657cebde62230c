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

extern const Verb analyze;
extern const Verb apply;
extern const Verb applyall;
extern const Verb run;
extern const Verb compare;
extern const Verb comparefull;
extern const Verb compareout;
extern const Verb normalize;
extern const Verb hints;

}  // namespace evomut::verbs
