#include <optional>

#include "common/files.h"
#include "common/progress.h"
#include "mutator/cli/choice.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/verbs.h"
#include "mutator/execute/campaign.h"
#include "mutator/report/patch.h"

namespace evomut {
namespace {

using Contents = std::map<std::string, std::string>;

/// From the last scan, if that has the mutant and its files are still the same. Without flags, any
/// last scan will do: the ID comes from its report, whatever flags it was made with.
std::optional<std::string> stored_patch(const Settings& settings, bool flagged,
                                        const MutantId& id) {
  const Store store(settings.out);
  if (flagged && !store.scanned(settings)) return std::nullopt;
  const std::optional<Mutant> mutant = store.mutant(id);
  if (!mutant) return std::nullopt;
  Contents contents;
  for (const Edit& edit : mutant->edits) {
    if (contents.contains(edit.file)) continue;
    const fs::path path = settings.root / edit.file;
    const std::string& scanned = contents[edit.file] = store.file(edit.file).content;
    if (!fs::exists(path) || read_file(path) != scanned) {
      progress::note("note: " + edit.file +
                     " has changed since the last scan, so the ID may now "
                     "name another mutant");
      return std::nullopt;
    }
  }
  return make_patch(mutant->edits, contents);
}

std::string scanned_patch(const Settings& settings, const MutantId& id) {
  const Campaign campaign(settings);
  const Mutant& mutant = find_mutant(campaign.inventory(), id);
  Contents contents;
  for (const Edit& edit : mutant.edits) {
    contents.try_emplace(edit.file, campaign.inventory().files.at(edit.file).content);
  }
  return make_patch(mutant.edits, contents);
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
