#include "mutator/cli/lookup.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/verbs.h"
#include "mutator/execute/campaign.h"

namespace evomut {
namespace {

Exit run_exec(CommandLine& line) {
  ProjectArguments arguments(line, "PROJECT");
  MutantId id;
  std::vector<std::string> command;
  line.argument("ID", "The mutant.", [&](const std::string& text) { id = require_id(text); });
  line.argument("COMMAND...",
                "After `--`. It runs in the build folder, and its exit status becomes evomut's.",
                command);
  arguments.add_scan_flags();
  line.parse();

  Campaign campaign(arguments.settings());
  return static_cast<Exit>(campaign.exec(find_mutant(campaign.inventory(), id), command));
}

}  // namespace

const Verb verbs::exec = {
    .name = "exec",
    .summary = "Run a command, such as a debugger, in an ordinary build of one mutant.",
    .examples =
        "evomut exec . ROR:12:3:src/queue.cpp -- ctest --output-on-failure\n"
        "evomut exec . ROR:12:3:src/queue.cpp -- gdb --args ./queue_test",
    .run = run_exec};

}  // namespace evomut
