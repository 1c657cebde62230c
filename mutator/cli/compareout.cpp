#include "common/files.h"
#include "common/progress.h"
#include "mutator/cli/verbs.h"
#include "mutator/report/comparison_xml.h"

namespace evomut {
namespace {

Exit run_compareout(CommandLine& line) {
  std::string original_file;
  std::vector<std::string> files;
  line.argument("ORIGINAL.xml", "What run printed for the unmutated program.", original_file);
  line.argument("OTHER.xml...", "What run printed for a mutant, or - for stdin.", files);
  line.parse();

  const Results original = parse_results(read_input(original_file), original_file);
  std::vector<Comparison> comparisons;
  comparisons.reserve(files.size());
  for (const std::string& file : files) {
    comparisons.push_back(compare(original, parse_results(read_input(file), file)));
  }
  progress::print(to_xml(comparisons));
  return Exit::done;
}

}  // namespace

const Verb verbs::compareout = {"compareout", "Compare saved results, and run nothing; print XML.",
                                "evomut run . m.xml | evomut compareout original.xml -",
                                run_compareout};

}  // namespace evomut
