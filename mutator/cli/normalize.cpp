#include "common/progress.h"
#include "mutator/cli/verbs.h"
#include "mutator/project/settings.h"
#include "mutator/report/mutant_xml.h"

namespace evomut {
namespace {

Exit run_normalize(CommandLine& line) {
  std::string project;
  line.argument("PROJECT", "A folder, or a settings file.", project);
  line.parse();

  progress::print(to_xml(MutantDocument{.project = load_settings(project).project}));
  return Exit::done;
}

}  // namespace

const Verb verbs::normalize = {"normalize", "Print the unmutated program in the form of a mutant.",
                               "evomut normalize . | diff - m.xml", run_normalize};

}  // namespace evomut
