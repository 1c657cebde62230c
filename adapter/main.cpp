#include "adapter/verbs.h"

int main(int argc, char** argv) {
  return evomut::run_program(
      {"evomut-adapter", "Serves evomut as a MuBPEL back end: three fields, and text.",
       evomut::adapter::verbs()},
      argc, argv);
}
