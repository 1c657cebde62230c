#include "gamera_core/experiment/matrix.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "common/csv.h"
#include "common/error.h"
#include "common/progress.h"

namespace evomut::gamera {
namespace {

struct Row {
  Hint hint;
  Result result;
};

/// One operator's mutants, by file and location, then by attribute.
using Places = std::map<std::pair<std::string, int>, std::map<int, Row>>;

std::string read_table(const fs::path& file) {
  if (!fs::exists(file)) {
    throw Error(Exit::usage, "there is no " + file.string() +
                                 ". Give the output folder of `evomut test --matrix`");
  }
  return read_file(file);
}

std::vector<std::uint32_t> read_killers(const CsvReader& cells) {
  std::vector<std::uint32_t> killers;
  for (std::uint32_t column = 1; column < cells.row().size(); ++column) {
    const std::string_view cell = cells.row()[column];
    if (cell == "pass" || cell == "unreached" || cell.empty()) continue;
    if (cell != "fail" && cell != "crash" && cell != "timeout" && cell != "notrun") {
      cells.refuse(fmt::format("'{}' is no outcome", cell));
    }
    killers.push_back(column - 1);
  }
  return killers;
}

std::map<std::string, Places> read_rows(CsvReader& mutants, CsvReader& cells, std::size_t cases) {
  std::map<std::string, Places> operators;
  while (mutants.next()) {
    if (!cells.next() || cells.text("id") != mutants.text("id")) {
      cells.refuse("expected " + mutants.text("id") + ", as in mutants.csv");
    }
    const std::string& status = mutants.text("status");
    if (status == "Pending") {
      mutants.refuse("this mutant has not been run. Let `evomut test --matrix` finish");
    }
    Row row{read_hint(mutants, cases),
            {.valid = status != "CompileError", .seconds = mutants.number("seconds")}};
    if (row.result.valid) row.result.killers = read_killers(cells);
    auto& place = operators[mutants.text("operator")][{row.hint.file, mutants.integer("location")}];
    if (!place.emplace(mutants.integer("attribute"), std::move(row)).second) {
      mutants.refuse("this mutant has a row already");
    }
  }
  if (cells.next()) cells.refuse("mutants.csv has no such row");
  return operators;
}

/// Where a sample has left locations with only some attributes, each mutant is a location.
Operator shape_of(const std::string& code, const Places& places) {
  std::size_t mutants = 0;
  std::size_t attributes = 0;
  for (const auto& [place, rows] : places) {
    mutants += rows.size();
    attributes = std::max(attributes, rows.size());
  }
  if (mutants != attributes * places.size()) {
    progress::note("note: some attributes of " + code +
                   " are missing, so each of its mutants counts as a location");
    attributes = 1;
  }
  return {code, static_cast<int>(mutants / attributes), static_cast<int>(attributes)};
}

}  // namespace

Matrix load_matrix(const fs::path& folder) {
  const std::string mutants_text = read_table(folder / "mutants.csv");
  const std::string cells_text = read_table(folder / "matrix.csv");
  CsvReader mutants(mutants_text, folder / "mutants.csv");
  CsvReader cells(cells_text, folder / "matrix.csv");

  Matrix matrix{.subject = {.cases = cells.header().size() - 1}, .facts = {{"from", folder}}};
  std::vector<Operator> operators;
  for (auto& [code, places] : read_rows(mutants, cells, matrix.subject.cases)) {
    operators.push_back(shape_of(code, places));
    for (auto& [place, rows] : places) {
      for (auto& [attribute, row] : rows) {
        matrix.subject.hints.push_back(std::move(row.hint));
        matrix.results.push_back(std::move(row.result));
      }
    }
  }
  matrix.subject.space = Space(std::move(operators));

  if (const fs::path file = folder / "run.csv"; fs::exists(file)) {
    const std::string text = read_file(file);
    for (CsvReader run(text, file); run.next();) {
      matrix.facts["matrix." + run.text("key")] = run.text("value");
      if (run.text("key") == "probe_seconds") matrix.subject.probe_seconds = run.number("value");
    }
  }
  return matrix;
}

}  // namespace evomut::gamera
