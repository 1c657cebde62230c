#include "gamera_core/backend/answers.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <set>

#include "common/csv.h"
#include "common/error.h"
#include "common/quantity.h"
#include "common/utf8.h"
#include "common/wording.h"
#include "common/xml.h"

namespace evomut::gamera {
namespace {

constexpr std::int64_t kMostMutants = 10'000'000;
constexpr std::string_view kBlanks = " \t";

/// The pieces between separators, less the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find_first_of(separators));
    if (!piece.empty()) pieces.push_back(piece);
    text.remove_prefix(std::min(piece.size() + 1, text.size()));
  }
  return pieces;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  return split(without_bom(text), "\r\n");
}

[[noreturn]] void refuse(std::string_view line, const std::string& expected) {
  constexpr std::size_t shown = 200;
  throw Error(Exit::failure, fmt::format("expected {}, but read \"{}\"", expected,
                                         printable(line.substr(0, shown))));
}

Result parse_codes(std::string_view line, const std::string& file, std::size_t cases, bool timed) {
  const auto words = split(line.substr(std::min(file.size(), line.size())), kBlanks);
  const auto refuse_line = [&] {
    refuse(line, fmt::format("{} and {} of 0, 1 or 2", file, counted(cases, "code")));
  };
  if (!line.starts_with(file) || words.size() != cases + (timed ? 1 : 0)) refuse_line();

  Result result;
  for (std::uint32_t index = 0; index < cases; ++index) {
    if (words[index] == "1") {
      result.killers.push_back(index);
    } else if (words[index] == "2") {
      result.valid = false;
    } else if (words[index] != "0") {
      refuse_line();
    }
  }
  if (!result.valid) result.killers.clear();
  if (timed) {
    const auto read = std::from_chars(words.back().begin(), words.back().end(), result.seconds);
    if (read.ec != std::errc() || !std::isfinite(result.seconds)) refuse(words.back(), "seconds");
  }
  return result;
}

}  // namespace

Space parse_analysis(std::string_view text) {
  std::vector<Operator> operators;
  std::set<std::string_view> codes;
  std::int64_t mutants = 0;
  for (const std::string_view line : lines_of(text)) {
    const auto words = split(line, kBlanks);
    if (words.size() != 3) refuse(line, "CODE LOCATIONS MAX_ATTRIBUTE");
    if (!codes.insert(words[0]).second) refuse(line, "each operator once");
    const auto locations = parse_integer(words[1]);
    const auto attributes = parse_integer(words[2], locations > 0 ? 1 : 0);
    mutants += locations * attributes;
    if (mutants > kMostMutants) refuse(line, fmt::format("at most {} mutants", kMostMutants));
    operators.push_back(
        {std::string(words[0]), static_cast<int>(locations), static_cast<int>(attributes)});
  }
  if (operators.empty()) refuse(text, "a line for each operator");
  return Space(std::move(operators));
}

Original parse_original(std::string_view text) {
  const pugi::xml_document tree = xml::parse(text, "testResult", "its output");
  Original original;
  for (const pugi::xml_node element : tree.document_element().children()) {
    if (xml::local_name(element) == "testCase") {
      ++original.cases;
    } else if (xml::get(element, "name") == "probeSeconds") {
      original.probe_seconds = element.text().as_double();
    }
  }
  if (original.cases == 0) refuse(text, "at least one <testCase>");
  return original;
}

std::vector<Hint> parse_hints(std::string_view text, const Space& space, std::size_t cases) {
  if (!without_bom(text).starts_with("operator,location,attribute,")) return {};
  std::vector<Hint> hints(space.size());
  std::vector<bool> told(space.size());
  CsvReader table(text, "its table");
  while (table.next()) {
    const auto mutant =
        space.find(table.text("operator"), table.integer("location"), table.integer("attribute"));
    if (!mutant) table.refuse("analyze has no such mutant");
    hints[*mutant] = read_hint(table, cases);
    told[*mutant] = true;
  }
  if (std::count(told.begin(), told.end(), false) > 0) table.refuse("some mutants have no row");
  return hints;
}

std::vector<Result> parse_comparison(std::string_view text, std::span<const std::string> files,
                                     std::size_t cases, bool timed) {
  const std::vector<std::string_view> lines = lines_of(text);
  if (lines.size() != files.size()) {
    refuse(text, fmt::format("{}, one for each mutant", counted(files.size(), "line")));
  }
  std::vector<Result> results;
  results.reserve(files.size());
  for (std::size_t index = 0; index < files.size(); ++index) {
    results.push_back(parse_codes(lines[index], files[index], cases, timed));
  }
  return results;
}

}  // namespace evomut::gamera
