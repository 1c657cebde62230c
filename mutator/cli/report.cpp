#include "mutator/cli/conclude.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/stored_run.h"
#include "mutator/cli/verbs.h"

namespace evomut {
namespace {

Exit run_report(CommandLine& line) {
  ProjectArguments arguments(line, "[PROJECT]");
  arguments.add_gate_flag();
  line.parse();
  const Settings settings = arguments.settings();

  const StoredRun stored = load_run(settings.out);
  const Report report(stored.findings, stored.record, settings.root);
  print_warnings(report);
  return conclude(report, settings);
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
