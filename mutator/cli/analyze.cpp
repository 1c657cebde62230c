#include "common/progress.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/report/analysis_xml.h"

namespace evomut {
namespace {

Exit run_analyze(CommandLine& line) {
  std::string project;
  std::string op;
  bool stored = false;
  line.argument("PROJECT", "A folder, or a settings file.", project);
  line.option("--operator", "CODE", "Count only this operator's locations.",
              [&](const std::string& name) { op = find_operator(name).code; });
  line.flag("--stored", "Answer from the last scan, if there is one, and look at no source.",
            stored);
  protocol::parse(line);

  const Settings settings = load_settings(project);
  const auto print = [&](const Store& store) {
    progress::print(analysis_xml(store.locations(op), protocol::chosen_operators(settings)));
    return Exit::done;
  };
  if (stored) {
    const Store store(settings.out);
    if (store.scanned(settings)) return print(store);
  }
  return print(Campaign(settings).store());
}

}  // namespace

const Verb verbs::analyze = {"analyze", "Count each operator's locations in each file, as XML.",
                             "evomut analyze .", run_analyze};

}  // namespace evomut
