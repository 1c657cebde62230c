#include "mutator/cli/conclude.h"

#include <fmt/core.h>

#include "common/progress.h"
#include "mutator/cli/stored_run.h"
#include "mutator/report/terminal.h"

namespace evomut {
namespace {

/// A change without mutants passes. A run that ended before its first verdict does not.
Exit hold_to(double least, const Report& report) {
  if (least == 0) return Exit::done;
  if (report.record.biased) {
    throw Error(Exit::usage,
                "--fail-under needs a score, and a search gives none. Run `evomut test`");
  }
  const Score& score = report.score;
  if (score.percent() ? *score.percent() >= least : score.count(Status::pending) == 0) {
    return Exit::done;
  }
  progress::note(
      score.percent()
          ? fmt::format("error: the score of {} is below {}%", score.text(), least)
          : fmt::format("error: there is no score to hold against {}%. Raise --max-time", least));
  return Exit::low_score;
}

void print_warnings(const Report& report) {
  const std::vector<const Mutant*> mutants = mutants_of(report.findings);
  Warnings warnings(terminal_for(report.root), report.sources, mutants);
  warnings.name_cases(report.cases);
  std::string text;
  for (const Finding* finding : report.mutants) text += warnings.add(*finding);
  progress::print(text + warnings.finish());
}

}  // namespace

Exit conclude(const Report& report, const Settings& settings) {
  progress::end();
  write_reports(report, settings.out);
  progress::print(terminal_summary(report));
  progress::note("Report: " + shown_path(settings.out / "report.html").string());
  return hold_to(settings.fail_under, report);
}

Exit conclude_stored_run(const Settings& settings) {
  const StoredRun stored = load_run(settings.out);
  const Report report(stored.findings, stored.record, settings.root);
  print_warnings(report);
  return conclude(report, settings);
}

}  // namespace evomut
