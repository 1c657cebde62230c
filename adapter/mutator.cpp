#include "adapter/mutator.h"

#include <sys/mman.h>

#include "common/error.h"
#include "common/files.h"
#include "common/process.h"

namespace evomut::adapter {
namespace {

Finished run_evomut(const Call& call, Command::Stderr errors) {
  Command command{
      .words = {sibling_program("evomut"), call.verb}, .input = call.input, .errors = errors};
  command.words.insert(command.words.end(), call.options.begin(), call.options.end());
  command.words.emplace_back("--");
  command.words.insert(command.words.end(), call.arguments.begin(), call.arguments.end());
  return run(command);
}

}  // namespace

std::string ask(const Call& call) {
  Finished finished = run_evomut(call, Command::Stderr::inherit);
  const auto status = static_cast<Exit>(finished.status);
  if (status == Exit::done) return std::move(finished.out);
  if (status <= Exit::failure || status == Exit::interrupted) throw Error(status, "");
  throw Error(Exit::failure, "evomut " + call.verb + " crashed, with exit status " +
                                 std::to_string(finished.status));
}

std::optional<std::string> try_asking(const Call& call) {
  Finished finished = run_evomut(call, Command::Stderr::capture);
  if (finished.status != 0) return std::nullopt;
  return std::move(finished.out);
}

pugi::xml_document parse_answer(std::string_view text, std::string_view root) {
  return xml::parse(text, root, kAnswer);
}

Handout::Handout(std::string_view text) : file_(memfd_create("handout", 0)) {
  if (!file_ || !file_.write_all(text)) throw_system_error("pass a document to evomut");
}

}  // namespace evomut::adapter
