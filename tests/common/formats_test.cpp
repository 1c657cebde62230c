#include <doctest/doctest.h>

#include <random>

#include "common/case_list.h"
#include "common/csv.h"
#include "common/xml.h"

using namespace evomut;

namespace {

std::string random_text(std::mt19937& random, const std::vector<std::string>& pieces) {
  std::string text;
  for (auto count = random() % 6; count > 0; --count) text += pieces[random() % pieces.size()];
  return text;
}

}  // namespace

TEST_CASE("any bytes survive XML") {
  const std::vector<std::string> pieces = {"a",    " ",        "\r",   "\n",     "\t",
                                           "<&\"", {'\0'},     "\x1b", "\xe9",   "\uFFFF",
                                           "é",    "\xef\x9c", "]]>",  "\uF741", "\xed\xa0\x80"};
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::string bytes = random_text(random, pieces);
    pugi::xml_document written;
    xml::set(written.append_child("a"), "b", bytes);
    xml::set_content(written.child("a"), bytes);
    const pugi::xml_document read = xml::parse(xml::to_text(written), "a", "text");
    REQUIRE(xml::get(read.child("a"), "b") == bytes);
    REQUIRE(xml::content(read.child("a")) == bytes);
  }
}

TEST_CASE("any text survives CSV") {
  const std::vector<std::string> pieces = {"a", " ", "\r", "\n", ",", "\"", "'", "=", "é"};
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    const std::vector row = {random_text(random, pieces), random_text(random, pieces)};
    const std::string text = "\xEF\xBB\xBFx,y\r\n" + csv_row(row);
    CsvReader reader(text, "text");
    REQUIRE(reader.next());
    REQUIRE(reader.row() == row);
    REQUIRE_FALSE(reader.next());
  }
}

TEST_CASE("a row of one empty field is no empty line") {
  const std::string text = csv_row({"x"}) + csv_row({""});
  CsvReader reader(text, "text");
  REQUIRE(reader.next());
  CHECK(reader.row() == std::vector<std::string>{""});
}

TEST_CASE("a formula stays text, and a broken table is named") {
  CHECK(csv_row({"=1+1", "a,b", "\xe9"}) == "'=1+1,\"a,b\",é\n");
  CHECK(csv_row({"-1.5", "-1+1"}) == "-1.5,'-1+1\n");
  CsvReader reader("x,y\n1,z\n1\n", "t.csv");
  reader.next();
  CHECK(reader.integer("x") == 1);
  CHECK_THROWS_WITH(reader.number("y"), "t.csv, row 2: y is 'z', not a number");
  CHECK_THROWS_WITH(reader.next(), "t.csv, row 3: 1 fields, where the header has 2");
}

TEST_CASE("a list of cases is written in runs") {
  const std::vector<std::uint32_t> cases = {0, 1, 2, 3, 8};
  CHECK(format_case_list(cases) == "1..4 9");
  CHECK(parse_case_list("1..4 9", 9) == cases);
  CHECK(parse_case_list("1 2 3 4 9", 9) == cases);
  for (const char* bad : {"0", "10", "2 1", "1..99999999999", "3..2", "x"}) {
    CHECK_THROWS(parse_case_list(bad, 9));
  }
}
