#include <fmt/core.h>

#include "common/files.h"
#include "common/interrupt.h"
#include "common/progress.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

Exit run_applyall(CommandLine& line) {
  std::string project;
  line.argument("PROJECT", "A folder, or a settings file.", project);
  protocol::parse(line);

  const Settings settings = load_settings(project);
  const Campaign campaign(settings);
  std::vector<WrittenMutant> written;
  int file_number = 0;
  for (const Mutant* mutant : protocol::chosen_mutants(settings, campaign.inventory())) {
    check_interrupt();
    const MutantId& id = mutant->id;
    if (written.empty() || written.back().id.file != id.file) ++file_number;
    const std::string name =
        fmt::format("m{:02}-{:02}-{:02}-{:02}.xml", find_operator(id.op).number, id.location,
                    id.attribute, file_number);
    write_file(name, to_xml(protocol::document_of(*mutant, settings, campaign.inventory().files)));
    written.push_back({id, name});
  }
  progress::print(to_xml(written));
  return Exit::done;
}

}  // namespace

const Verb verbs::applyall = {"applyall",
                              "Write every mutant into the current folder, and list them as XML.",
                              "mkdir mutants && cd mutants && evomut applyall ..", run_applyall};

}  // namespace evomut
