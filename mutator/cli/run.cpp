#include "common/files.h"
#include "common/progress.h"
#include "common/utf8.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"

namespace evomut {
namespace {

/// PROGRAM as a mutant. A project is one without edits.
MutantDocument read_program(const std::string& program) {
  if (program != "-" && (fs::is_directory(program) || !fs::exists(program))) {
    return {.project = program};
  }
  const std::string text = read_input(program);
  const bool is_xml =
      program == "-" || program.ends_with(".xml") || without_bom(text).starts_with('<');
  return is_xml ? parse_mutant(text, program) : MutantDocument{.project = program};
}

Exit run_tests(CommandLine& line) {
  std::string suite;
  std::string program;
  line.argument("SUITE", "The project whose settings choose the tests.", suite);
  line.argument("PROGRAM", "A project, a mutant's file, or - for a mutant on stdin.", program);
  protocol::parse(line);

  const MutantDocument document = read_program(program);
  protocol::Request request(protocol::settings_for(suite, document.project), {{program, document}});
  std::string text;
  request.judge(Depth::matrix, [&](const Results& results) { text = to_xml(results); });
  progress::print(text);
  return Exit::done;
}

}  // namespace

const Verb verbs::run = {
    "run", "Run the tests on a project or a mutant; print each case's outcome as XML.",
    "evomut run . . > original.xml\n"
    "evomut apply . ROR 1 1 src/queue.cpp | evomut run . -",
    run_tests};

}  // namespace evomut
