#include "common/csv.h"

#include "common/utf8.h"
#include "tests/fuzz/harness.h"

void evomut::fuzz::try_input(std::string_view input) {
  CsvReader table(input, "the input");
  while (table.next()) {
    std::vector<std::string> row = table.row();
    require(row.size() == table.header().size(), "a row is as wide as the header");

    const std::string written = csv_row(std::vector<std::string>(row.size(), "x")) + csv_row(row);
    for (std::string& field : row) field = as_utf8(field);
    require(accepted([&] {
              CsvReader again(written, "our own table");
              return again.next() && again.row() == row && !again.next();
            }),
            "a row reads back as it is written");
  }
  require(table.number(table.header().back()) >= 0, "a number is 0 or more");
  require(table.integer(table.header().front()) >= 0, "an integer is 0 or more");
}
