#include <fmt/format.h>

#include <array>

#include "common/csv.h"
#include "common/files.h"
#include "mutator/report/formats.h"
#include "mutator/report/wording.h"

namespace evomut {
namespace {

template <class... Fields>
std::string row_of(const Fields&... fields) {
  return csv_row({fmt::to_string(fields)...});
}

std::string seconds(double value) { return fmt::format("{:.6f}", value); }

std::string case_numbers(std::vector<std::uint32_t> numbers) {
  for (std::uint32_t& number : numbers) ++number;
  return fmt::to_string(fmt::join(numbers, " "));
}

std::string_view cell_name(Outcome outcome) {
  constexpr std::array names = {"pass", "fail", "crash", "timeout", "pass", "notrun"};
  return names.at(static_cast<std::size_t>(outcome));
}

void write_mutants(const Report& report, const Sink& sink) {
  sink(
      "id,operator,location,attribute,file,line,column,function,change,status,known,kills,"
      "seconds,rebuilt,probed,reaching,differing,cost,fingerprint\n");
  for (const auto& [mutant, verdict, coverage] : report.findings.mutants) {
    const MutantId& id = mutant.id;
    sink(row_of(to_string(id), id.op, id.location, id.attribute, id.file, mutant.start.line,
                mutant.start.column, mutant.function, mutant.change, status_name(verdict.status),
                known_name(mutant.known), killers_of(verdict).size(), seconds(verdict.seconds),
                int{verdict.rebuilt}, int{coverage.probed}, case_numbers(coverage.reaching),
                case_numbers(coverage.differing), coverage.cost, mutant.fingerprint));
  }
}

void write_cases(const Report& report, const Sink& sink) {
  sink("case,test,name,occurrence,seconds,flaky,kills,own_kills\n");
  std::size_t number = 0;
  for (const ReportedCase& each : report.cases) {
    sink(row_of(++number, each.test, each.details.name, each.details.occurrence,
                seconds(each.details.seconds), int{each.flaky}, each.kills, each.own_kills));
  }
}

std::vector<std::string_view> cells_of(const Finding& finding, std::size_t cases) {
  const auto& [mutant, verdict, coverage] = finding;
  if (verdict.status == Status::compile_error || verdict.status == Status::pending ||
      mutant.known == Mutant::Known::suppressed) {
    return std::vector<std::string_view>(cases);
  }
  const bool reach_is_known = coverage.probed || verdict.status == Status::no_coverage;
  std::vector<std::string_view> cells(cases, reach_is_known ? "unreached" : "pass");
  for (const std::uint32_t number : coverage.reaching) cells.at(number) = "pass";
  for (const Failure& each : verdict.failures) cells.at(each.test_case) = cell_name(each.outcome);
  return cells;
}

void write_cells(const Report& report, const Sink& sink) {
  std::string header = "id";
  for (std::size_t number = 1; number <= report.cases.size(); ++number) {
    header += fmt::format(",case{}", number);
  }
  sink(header + "\n");
  for (const Finding& finding : report.findings.mutants) {
    std::string row = row_of(to_string(finding.mutant.id));
    row.pop_back();
    for (const std::string_view cell : cells_of(finding, report.cases.size())) (row += ',') += cell;
    sink(row += '\n');
  }
}

void write_run(const Report& report, const Sink& sink) {
  sink("key,value\n");
  sink(row_of("root", report.root.string()));
  sink(row_of("probe_seconds", seconds(report.findings.baseline.probe_seconds)));
  for (const auto& [key, value] : report.record.facts) sink(row_of(key, value));
}

}  // namespace

void write_matrix(const Report& report, const fs::path& out) {
  stream_file(out / "mutants.csv", [&](const Sink& sink) { write_mutants(report, sink); });
  stream_file(out / "cases.csv", [&](const Sink& sink) { write_cases(report, sink); });
  stream_file(out / "matrix.csv", [&](const Sink& sink) { write_cells(report, sink); });
  stream_file(out / "run.csv", [&](const Sink& sink) { write_run(report, sink); });
}

}  // namespace evomut
