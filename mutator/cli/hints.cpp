#include "common/progress.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"
#include "mutator/report/hints_xml.h"

namespace evomut {
namespace {

Exit run_hints(CommandLine& line) {
  std::string suite;
  std::string program;
  line.argument("SUITE", "The project whose settings choose the tests.", suite);
  line.argument("PROGRAM", "The project that gives the code.", program);
  protocol::parse(line);

  const Settings settings = protocol::settings_for(suite, program);
  Campaign campaign(settings);
  const std::vector<const Mutant*> mutants =
      protocol::chosen_mutants(settings, campaign.inventory());
  campaign.prepare(mutants);
  progress::print(
      hints_xml(mutants, [&](const Mutant& mutant) { return campaign.coverage(mutant); }));
  return Exit::done;
}

}  // namespace

const Verb verbs::hints = {"hints",
                           "Print what the scan and the probe run know of each mutant, as XML.",
                           "evomut hints . .", run_hints};

}  // namespace evomut
