#include <fmt/format.h>

#include <algorithm>

#include "common/files.h"
#include "common/utf8.h"
#include "mutator/report/formats.h"

namespace evomut {
namespace {

/// Text as a field that no spreadsheet takes for a formula.
std::string field(std::string_view text) {
  std::string value = as_utf8(text);
  if (value.find_first_of("=+-@'\t\r") == 0) value.insert(0, "'");
  if (value.find_first_of(",\"\r\n") == std::string::npos) return value;
  std::string quoted = "\"";
  for (const char letter : value) quoted.append(letter == '"' ? 2 : 1, letter);
  return quoted + '"';
}

std::string case_numbers(std::vector<std::uint32_t> numbers) {
  for (std::uint32_t& number : numbers) ++number;
  return fmt::to_string(fmt::join(numbers, " "));
}

std::string_view known_name(Mutant::Known known) {
  constexpr std::array names = {"", "invalid", "equivalent", "suppressed"};
  return names.at(static_cast<std::size_t>(known));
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
    sink(fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{:.6f},{:d},{:d},{},{},{},{}\n",
                     field(to_string(id)), id.op, id.location, id.attribute, field(id.file),
                     mutant.start.line, mutant.start.column, field(mutant.function),
                     field(mutant.change), status_name(verdict.status), known_name(mutant.known),
                     killers_of(verdict).size(), verdict.seconds, verdict.rebuilt, coverage.probed,
                     case_numbers(coverage.reaching), case_numbers(coverage.differing),
                     coverage.cost, mutant.fingerprint));
  }
}

void write_cases(const Report& report, const Sink& sink) {
  sink("case,test,name,occurrence,seconds,flaky,kills,own_kills\n");
  std::size_t number = 0;
  for (const ReportedCase& each : report.cases) {
    sink(fmt::format("{},{},{},{},{:.6f},{:d},{},{}\n", ++number, field(each.test),
                     field(each.details.name), each.details.occurrence, each.details.seconds,
                     each.flaky, each.kills, each.own_kills));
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
    std::string row = field(to_string(finding.mutant.id));
    for (const std::string_view cell : cells_of(finding, report.cases.size())) (row += ',') += cell;
    sink(row += '\n');
  }
}

void write_run(const Report& report, const Sink& sink) {
  sink(fmt::format("key,value\nroot,{}\nprobe_seconds,{:.6f}\n", field(report.root.string()),
                   report.findings.baseline.probe_seconds));
  for (const auto& [key, value] : report.record.facts) sink(key + "," + field(value) + "\n");
}

}  // namespace

void write_matrix(const Report& report, const fs::path& out) {
  stream_file(out / "mutants.csv", [&](const Sink& sink) { write_mutants(report, sink); });
  stream_file(out / "cases.csv", [&](const Sink& sink) { write_cases(report, sink); });
  stream_file(out / "matrix.csv", [&](const Sink& sink) { write_cells(report, sink); });
  stream_file(out / "run.csv", [&](const Sink& sink) { write_run(report, sink); });
}

}  // namespace evomut
