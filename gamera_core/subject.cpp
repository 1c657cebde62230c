#include "gamera_core/subject.h"

#include <fmt/core.h>

#include <boost/container_hash/hash.hpp>

#include "common/case_list.h"
#include "common/csv.h"
#include "common/error.h"

namespace evomut::gamera {
namespace {

CaseSet read_cases(const CsvReader& table, std::string_view column, std::size_t suite_size) {
  const std::string& text = table.text(column);
  try {
    const std::vector<std::uint32_t> cases = parse_case_list(text, suite_size);
    return {static_cast<std::uint32_t>(cases.size()), boost::hash_value(cases)};
  } catch (const Error& error) {
    table.refuse(fmt::format("in {}, {}", column, error.what()));
  }
}

Hint::Known known_from(const std::string& name) {
  if (name == "invalid") return Hint::Known::invalid;
  if (name == "equivalent") return Hint::Known::equivalent;
  if (name == "suppressed") return Hint::Known::suppressed;
  return Hint::Known::nothing;
}

}  // namespace

Hint read_hint(const CsvReader& table, std::size_t cases) {
  return {.id = table.text("id"),
          .file = table.text("file"),
          .line = table.integer("line"),
          .column = table.integer("column"),
          .function = table.text("function"),
          .change = table.text("change"),
          .known = known_from(table.text("known")),
          .probed = table.integer("probed") != 0,
          .reaching = read_cases(table, "reaching", cases),
          .differing = read_cases(table, "differing", cases),
          // To the digits that both sources give, so that a replay takes a live run's course.
          .cost = std::strtod(fmt::format("{:.6g}", table.number("cost")).c_str(), nullptr)};
}

}  // namespace evomut::gamera
