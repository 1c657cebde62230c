#include "common/files.h"
#include "common/progress.h"
#include "common/quantity.h"
#include "mutator/cli/lookup.h"
#include "mutator/cli/protocol.h"
#include "mutator/cli/verbs.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

/// The mutant of the last scan, if the files that it edits are as they were then.
std::optional<MutantDocument> stored_document(const Settings& settings, const MutantId& id) {
  const Store store(settings.out);
  if (!store.scanned(settings)) return std::nullopt;
  const std::optional<StoredMutant> stored = stored_mutant(store, id);
  if (!stored || stored->changed_file(settings.root)) return std::nullopt;
  return protocol::document_of(stored->mutant, settings, stored->files);
}

MutantDocument scanned_document(const Settings& settings, const MutantId& id) {
  const Campaign campaign(settings);
  return protocol::document_of(find_mutant(campaign.inventory(), id), settings,
                               campaign.inventory().files);
}

Exit run_apply(CommandLine& line) {
  std::string project;
  MutantId id;
  bool stored = false;
  const auto number = [](int& target) {
    return [&target](const std::string& text) { target = static_cast<int>(parse_integer(text)); };
  };
  line.argument("PROJECT", "A folder, or a settings file.", project);
  line.argument("OPERATOR", "A code, in any case, or a number.",
                [&](const std::string& name) { id.op = find_operator(name).code; });
  line.argument("LOCATION", "From 1, within the file.", number(id.location));
  line.argument("ATTRIBUTE", "From 1.", number(id.attribute));
  line.argument("FILE", "Its path from the project's root.", id.file);
  line.flag("--stored", "Fail, and do not scan again, if the last scan is out of date.", stored);
  protocol::parse(line);

  const Settings settings = load_settings(project);
  id.file = fs::path(id.file).lexically_normal();
  if (!protocol::chosen_operators(settings).contains(id.op)) {
    throw Error(Exit::usage, "the settings leave out " + id.op + ". Add it to `operators`");
  }
  const std::optional<MutantDocument> document = stored_document(settings, id);
  if (!document && stored) {
    throw Error(Exit::usage,
                "no scan that is up to date has the mutant " + to_string(id) + ". Run analyze");
  }
  progress::print(to_xml(document ? *document : scanned_document(settings, id)));
  return Exit::done;
}

}  // namespace

const Verb verbs::apply = {"apply", "Print one mutant, as XML.",
                           "evomut apply . ROR 12 3 src/queue.cpp > m.xml", run_apply};

}  // namespace evomut
