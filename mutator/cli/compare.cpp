#include <algorithm>

#include "common/files.h"
#include "common/progress.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"
#include "mutator/report/comparison_xml.h"

namespace evomut {
namespace {

Exit compare_mutants(CommandLine& line, Depth depth) {
  std::string suite;
  std::string program;
  std::string original_file;
  std::vector<std::string> files;
  line.argument("SUITE", "The project whose settings choose the tests.", suite);
  line.argument("PROGRAM", "The project that gives the code.", program);
  line.argument("ORIGINAL.xml", "What run printed for the unmutated program.", original_file);
  line.argument("MUTANT...", "What apply printed, or - for stdin.", files);
  protocol::parse(line);

  const Results original = parse_results(read_input(original_file), original_file);
  std::vector<protocol::GivenMutant> given;
  given.reserve(files.size());
  for (const std::string& file : files)
    given.push_back({file, parse_mutant(read_input(file), file)});
  protocol::Request request(protocol::settings_for(suite, program), std::move(given));
  check_comparable(original, request.unmutated());

  // Where the original has failures of its own, the first failure need not be a difference.
  const bool original_passes = std::ranges::all_of(
      original.cases, [](const Results::Entry& entry) { return entry.outcome == Outcome::passed; });
  std::vector<Comparison> comparisons;
  request.judge(original_passes ? depth : Depth::matrix, [&](const Results& results) {
    comparisons.push_back(compare(original, results));
    if (depth == Depth::first_kill) stop_at_first_kill(comparisons.back());
  });
  progress::print(to_xml(comparisons));
  return Exit::done;
}

}  // namespace

const Verb verbs::compare = {
    "compare", "Run mutants up to the first case that differs; print XML.",
    "evomut compare . . original.xml m1.xml m2.xml",
    [](CommandLine& line) { return compare_mutants(line, Depth::first_kill); }};

const Verb verbs::comparefull = {
    "comparefull", "Run mutants against every case; print which differ, as XML.",
    "evomut comparefull . . original.xml m1.xml m2.xml",
    [](CommandLine& line) { return compare_mutants(line, Depth::matrix); }};

}  // namespace evomut
