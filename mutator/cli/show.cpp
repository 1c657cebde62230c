#include <optional>

#include "common/progress.h"
#include "mutator/cli/lookup.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/verbs.h"
#include "mutator/execute/campaign.h"
#include "mutator/report/patch.h"

namespace evomut {
namespace {

std::string patch_of(const Mutant& mutant, const std::map<std::string, ProductFile>& files) {
  std::map<std::string, std::string> contents;
  for (const Edit& edit : mutant.edits)
    contents.try_emplace(edit.file, files.at(edit.file).content);
  return make_patch(mutant.edits, contents);
}

/// From the last scan, if that has the mutant and its files are still the same. Without flags, any
/// last scan will do: the ID comes from its report, whatever flags it was made with.
std::optional<std::string> stored_patch(const Settings& settings, bool flagged,
                                        const MutantId& id) {
  const Store store(settings.out);
  if (flagged && !store.scanned(settings)) return std::nullopt;
  const std::optional<StoredMutant> stored = stored_mutant(store, id);
  if (!stored) return std::nullopt;
  if (const auto file = stored->changed_file(settings.root)) {
    progress::note("note: " + *file +
                   " has changed since the last scan, so the ID may now name another mutant");
    return std::nullopt;
  }
  return patch_of(stored->mutant, stored->files);
}

std::string scanned_patch(const Settings& settings, const MutantId& id) {
  const Campaign campaign(settings);
  return patch_of(find_mutant(campaign.inventory(), id), campaign.inventory().files);
}

std::string stored_output(const Settings& settings, const MutantId& id) {
  std::string output = Store(settings.out).output(id);
  if (output.empty()) {
    throw Error(Exit::usage, "no output is stored for " + to_string(id) +
                                 ". It was not run, or its "
                                 "tests printed nothing. `evomut exec` runs it by hand");
  }
  return output;
}

Exit run_show(CommandLine& line) {
  ProjectArguments arguments(line, "[PROJECT]");
  MutantId id;
  bool output = false;
  line.argument("ID", "The mutant, as `evomut test` or `evomut list` names it.",
                [&](const std::string& text) { id = require_id(text); });
  line.flag("--output",
            "Print what the deciding test, or the compiler, said of the mutant instead.", output);
  arguments.add_scan_flags();
  line.parse();
  const Settings settings = arguments.settings();

  const std::optional<std::string> stored =
      output ? stored_output(settings, id)
             : stored_patch(settings, arguments.change_the_scan(), id);
  progress::print(stored ? *stored : scanned_patch(settings, id));
  return Exit::done;
}

}  // namespace

const Verb verbs::show = {.name = "show",
                          .summary = "Print a mutant as a patch for `patch -p1` and `git apply`.",
                          .examples =
                              "evomut show . ROR:12:3:src/queue.cpp\n"
                              "evomut show . ROR:12:3:src/queue.cpp | git apply\n"
                              "evomut show . ROR:12:3:src/queue.cpp --output",
                          .run = run_show};

}  // namespace evomut
