#include "mutator/cli/stored_run.h"

#include "common/command_line.h"
#include "common/files.h"
#include "mutator/report/report.h"

namespace evomut {

StoredRun load_run(const fs::path& out) {
  StoredRun stored;
  if (fs::is_directory(out)) stored.findings = Store(out).findings();
  const std::vector<const Mutant*> mutants = mutants_of(stored.findings);

  const std::optional<RunRecord> record = load_run_record(out);
  if (record && record->chosen == hash_of_choice(mutants)) {
    stored.record = *record;
  } else if (!mutants.empty()) {
    stored.record = {.facts = {{"version", std::string(version())}}, .biased = true};
  } else {
    throw Error(Exit::usage, out.string() +
                                 " holds no results. Run `evomut test` first, or name "
                                 "its output folder");
  }
  return stored;
}

void save_run(const StoredRun& run, const fs::path& out) {
  const std::string world = "merged";
  Store store(out);
  store.in_one_step([&] {
    store.save_findings(world, run.findings, false);
    for (const Finding& finding : run.findings.mutants) {
      store.save_verdict(world, finding.mutant, finding.verdict, Depth::any_kill, "", "");
    }
  });
  save_run_record(run.record, out);
}

}  // namespace evomut
