#include "common/csv.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "common/error.h"
#include "common/utf8.h"

namespace evomut {
namespace {

bool needs_guard(std::string_view field) {
  const bool is_negative_number =
      field.size() > 1 && field[0] == '-' &&
      field.find_first_not_of("0123456789.", 1) == std::string_view::npos;
  return field.find_first_of("=+-@'\t\r") == 0 && !is_negative_number;
}

template <class Number>
Number read_number(const CsvReader& reader, std::string_view column) {
  const std::string_view field = reader.text(column);
  Number number{};
  const auto [end, error] = std::from_chars(field.begin(), field.end(), number);
  if (error != std::errc() || end != field.end() || !std::isfinite(number) || number < 0) {
    reader.refuse(std::string(column) + " is '" + std::string(field) + "', not a number");
  }
  return number;
}

}  // namespace

std::string csv_row(const std::vector<std::string>& fields) {
  std::string line;
  for (const std::string& field : fields) {
    if (&field != fields.data()) line += ',';
    const bool quoted = field.find_first_of(",\"\r\n") != std::string::npos;
    if (quoted) line += '"';
    if (needs_guard(field)) line += '\'';
    for (const char letter : as_utf8(field)) line.append(letter == '"' ? 2 : 1, letter);
    if (quoted) line += '"';
  }
  // A reader skips an empty line.
  return line.empty() ? "\"\"\n" : line + '\n';
}

CsvReader::CsvReader(std::string_view text, std::string source)
    : rest_(without_bom(text)), source_(std::move(source)) {
  if (!next()) throw Error(Exit::usage, source_ + " is empty");
  header_ = row_;
}

bool CsvReader::next() {
  rest_.remove_prefix(std::min(rest_.find_first_not_of("\r\n"), rest_.size()));
  if (rest_.empty()) return false;
  ++row_number_;
  row_.assign(1, take_field());
  while (rest_.starts_with(',')) {
    rest_.remove_prefix(1);
    row_.push_back(take_field());
  }
  if (!header_.empty() && row_.size() != header_.size()) {
    refuse(std::to_string(row_.size()) + " fields, where the header has " +
           std::to_string(header_.size()));
  }
  return true;
}

std::string CsvReader::take_field() {
  std::string field;
  for (bool first = true; rest_.starts_with('"'); first = false) {
    const std::size_t close = rest_.find('"', 1);
    if (close == std::string_view::npos) refuse("a quote is never closed");
    if (!first) field += '"';
    field += rest_.substr(1, close - 1);
    rest_.remove_prefix(close + 1);
  }
  const auto* end = std::ranges::find_if(
      rest_, [](char letter) { return letter == ',' || letter == '\n' || letter == '\r'; });
  field.append(rest_.begin(), end);
  rest_ = {end, rest_.end()};
  if (field.starts_with('\'') && needs_guard(std::string_view(field).substr(1))) field.erase(0, 1);
  return field;
}

const std::string& CsvReader::text(std::string_view column) const {
  const auto found = std::ranges::find(header_, column);
  if (found == header_.end()) refuse("there is no column '" + std::string(column) + "'");
  return row_[found - header_.begin()];
}

double CsvReader::number(std::string_view column) const {
  return read_number<double>(*this, column);
}

int CsvReader::integer(std::string_view column) const { return read_number<int>(*this, column); }

void CsvReader::refuse(const std::string& problem) const {
  throw Error(Exit::usage, source_ + ", row " + std::to_string(row_number_) + ": " + problem);
}

}  // namespace evomut
