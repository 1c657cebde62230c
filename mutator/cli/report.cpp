#include "mutator/cli/conclude.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/verbs.h"

namespace evomut {
namespace {

Exit run_report(CommandLine& line) {
  ProjectArguments arguments(line, "[PROJECT]");
  arguments.add_gate_flag();
  line.parse();
  return conclude_stored_run(arguments.settings());
}

}  // namespace

const Verb verbs::report = {
    .name = "report",
    .summary = "Print and write the reports again, from the stored results of a run or a search.",
    .examples =
        "evomut report\n"
        "evomut report --out results --fail-under 80",
    .run = run_report};

}  // namespace evomut
