#include "gamera_core/cli/verbs.h"

int main(int argc, char** argv) {
  using namespace evomut::gamera::verbs;
  return evomut::run_program(
      {"evomut-gamera",
       "Searches for the mutants that tests miss, while running few mutants.",
       {run, experiment}},
      argc, argv);
}
