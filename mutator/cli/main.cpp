#include "mutator/cli/verbs.h"

int main(int argc, char** argv) {
  using namespace evomut::verbs;
  return evomut::run_program(
      {.name = "evomut",
       .summary = "Makes small faults (mutants) in a C++ project, and shows "
                  "those that no test notices.",
       .verbs = {test, list, show, exec, report, merge, analyze, apply, applyall, run, compare,
                 comparefull, compareout, normalize, hints}},
      argc, argv);
}
