#include <fmt/core.h>

#include "common/progress.h"
#include "mutator/cli/choice.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/verbs.h"
#include "mutator/execute/campaign.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

std::string row(const Mutant& mutant) {
  const bool ignored = mutant.known != Mutant::Known::nothing;
  return fmt::format("{}\t{}:{}:{}\t{}{}\n", to_string(mutant.id), mutant.id.file,
                     mutant.start.line, mutant.start.column, ignored ? "ignored: " : "",
                     printable(change_with_remark(mutant)));
}

Exit run_list(CommandLine& line) {
  ProjectArguments arguments(line, "[PROJECT]");
  arguments.add_choice_flags();
  arguments.add_scan_flags();
  line.parse();
  const Settings settings = arguments.settings();
  check_choice(settings);

  const Campaign campaign(settings);
  const Choice choice = choose(settings, campaign.inventory());
  std::string text;
  for (const Mutant* mutant : choice.mutants) {
    if (is_reported(*mutant)) text += row(*mutant);
  }
  progress::end();
  progress::print(text);
  comment_on(choice, settings, campaign.inventory());
  return Exit::done;
}

}  // namespace

const Verb verbs::list = {
    .name = "list",
    .summary = "List the mutants: ID, place and change, with tabs between them. Runs none.",
    .examples =
        "evomut list\n"
        "evomut list --operators class --files 'src/shapes/**'\n"
        "evomut list --only src/queue.cpp:40",
    .run = run_list};

}  // namespace evomut
