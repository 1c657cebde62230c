#include "gamera_core/experiment/table.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/csv.h"

namespace evomut::gamera {

Table table_of(const Facts& facts) {
  Table table{"Settings", {{"key", "value"}}};
  for (const auto& [key, value] : facts) table.rows.push_back({key, value});
  return table;
}

std::string to_text(const Table& table) {
  std::vector<std::size_t> widths(table.rows.front().size());
  for (const auto& row : table.rows) {
    std::ranges::transform(
        row, widths, widths.begin(),
        [](const std::string& cell, std::size_t width) { return std::max(cell.size(), width); });
  }
  std::string text = table.title + "\n";
  for (const auto& row : table.rows) {
    text += fmt::format("  {:<{}}", row[0], widths[0]);
    for (std::size_t column = 1; column < row.size(); ++column) {
      text += fmt::format("  {:>{}}", row[column], widths[column]);
    }
    text.resize(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text + "\n";
}

std::string to_csv(const Table& table) {
  std::string text;
  for (const auto& row : table.rows) text += csv_row(row);
  return text;
}

}  // namespace evomut::gamera
