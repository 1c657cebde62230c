#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// One line of RFC 4180, in UTF-8. A field that a spreadsheet would take for a formula gets a `'`
/// in front, which CsvReader takes off again.
std::string csv_row(const std::vector<std::string>& fields);

/// Reads a table with a header, a row at a time. Its errors have Exit::usage, and name the source.
class CsvReader {
 public:
  /// The text must outlive the reader.
  CsvReader(std::string_view text, std::string source);

  const std::vector<std::string>& header() const { return header_; }

  /// Moves to the next row. False at the end.
  bool next();
  const std::vector<std::string>& row() const { return row_; }
  const std::string& text(std::string_view column) const;
  double number(std::string_view column) const;
  int integer(std::string_view column) const;

  /// Throws, with the source and the row's number in front of the problem.
  [[noreturn]] void refuse(const std::string& problem) const;

 private:
  std::string take_field();

  std::string_view rest_;
  std::string source_;
  std::size_t row_number_ = 0;
  std::vector<std::string> header_;
  std::vector<std::string> row_;
};

}  // namespace evomut
