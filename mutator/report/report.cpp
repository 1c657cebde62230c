#include "mutator/report/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "common/files.h"
#include "mutator/report/formats.h"

namespace evomut {
namespace {

void count_kills(const Verdict& verdict, std::vector<ReportedCase>& cases) {
  const std::vector<std::uint32_t> killers = killers_of(verdict);
  for (const std::uint32_t killer : killers) ++cases.at(killer).kills;
  if (killers.size() == 1) ++cases.at(killers.front()).own_kills;
}

}  // namespace

std::vector<ReportedCase> cases_of(const Baseline& baseline) {
  std::vector<ReportedCase> cases;
  for (const Baseline::Entry& test : baseline.tests) {
    for (const Case& each : test.cases) {
      std::string title = each.name.empty() ? test.name : each.name;
      if (title != test.name && baseline.tests.size() > 1) title = test.name + ": " + title;
      if (each.occurrence > 1) title += fmt::format(" #{}", each.occurrence);
      cases.push_back({.test = test.name, .details = each, .title = title, .flaky = test.flaky});
    }
  }
  return cases;
}

bool is_reported(const Mutant& mutant) {
  // Nearly every loop has a `++i` that might as well be `i++`, which is no news to anyone.
  const bool is_idle = mutant.known == Mutant::Known::equivalent && mutant.id.op == "ARS";
  return mutant.known != Mutant::Known::invalid && !is_idle;
}

std::vector<const Mutant*> mutants_of(const Findings& findings) {
  std::vector<const Mutant*> mutants;
  mutants.reserve(findings.mutants.size());
  for (const Finding& finding : findings.mutants) mutants.push_back(&finding.mutant);
  return mutants;
}

std::vector<std::uint32_t> killers_of(const Verdict& verdict) {
  std::vector<std::uint32_t> killers;
  for (const Failure& failure : verdict.failures) {
    if (is_failure(failure.outcome)) killers.push_back(failure.test_case);
  }
  return killers;
}

Report::Report(const Findings& found, RunRecord run, fs::path project_root)
    : findings(found),
      record(std::move(run)),
      root(std::move(project_root)),
      cases(cases_of(found.baseline)) {
  for (const auto& [file, content] : findings.sources) sources.emplace(file, content);
  for (const Finding& finding : findings.mutants) {
    if (!is_reported(finding.mutant)) continue;
    mutants.push_back(&finding);
    score.add(finding.verdict);
    file_scores[finding.mutant.id.file].add(finding.verdict);
    count_kills(finding.verdict, cases);
  }
  std::ranges::stable_sort(mutants, {}, [](const Finding* finding) {
    return std::tie(finding->mutant.id.file, finding->mutant.span.begin);
  });
}

void write_reports(const Report& report, const fs::path& out) {
  const std::string json = json_report(report);
  write_file(out / "report.json", json);
  write_html(json, out / "report.html");
  write_file(out / "report.sarif", sarif_report(report));
  write_file(out / "summary.md", markdown_report(report));
  if (report.record.matrix) write_matrix(report, out);
}

}  // namespace evomut
