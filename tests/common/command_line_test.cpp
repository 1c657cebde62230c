#include "common/command_line.h"

#include <doctest/doctest.h>

#include "common/quantity.h"

using namespace evomut;
using Words = std::vector<std::string>;

namespace {

struct Parsed {
  explicit Parsed(const Words& words) {
    CommandLine line("tool", {"go", "Goes.", "tool go x"}, words);
    line.option("-j,--jobs", "N", "", [&](const std::string& n) { jobs = parse_integer(n, 1); });
    line.option("-D,--define", "NAME=VALUE", "", defines);
    line.flag("--plain", "", plain);
    line.argument("[PROJECT]", "", project);
    line.argument("FILE...", "", files);
    line.parse();
  }
  long jobs = 0;
  Words defines;
  bool plain = false;
  std::string project = ".";
  Words files;
};

}  // namespace

TEST_CASE("a value may be attached to its option or follow it") {
  for (const Words& words : {Words{"-j4", "x"}, Words{"-j", "4", "x"}, Words{"x", "--jobs=4"},
                             Words{"--jobs", "2", "--jobs", "4", "x"}}) {
    CHECK(Parsed(words).jobs == 4);
  }
  CHECK(Parsed({"-DA=B", "-D", "C=-d e", "--define=", "-D", "--plain", "x"}).defines ==
        Words{"A=B", "C=-d e", "", "--plain"});
}

TEST_CASE("required arguments are served first") {
  CHECK(Parsed({"x"}).project == ".");
  const Parsed parsed({"p", "-", "--plain", "--", "--help"});
  CHECK(parsed.project == "p");
  CHECK(parsed.plain);
  CHECK(parsed.files == Words{"-", "--help"});
}

TEST_CASE("bad usage is named") {
  CHECK_THROWS_WITH(Parsed({"--plian", "x"}), doctest::Contains("'--plain'"));
  CHECK_THROWS_WITH(Parsed({"x", "-j"}), doctest::Contains("-j needs a value"));
  CHECK_THROWS_WITH(Parsed({"x", "-j0"}), doctest::Contains("--jobs: '0' is not"));
  CHECK_THROWS_WITH(Parsed({"x", "--plain=no"}), doctest::Contains("takes no value"));
  CHECK_THROWS_WITH(Parsed(Words{}), doctest::Contains("FILE... is missing"));
  CHECK_THROWS_AS(Parsed({"-h"}), CommandLine::Answered);
}

TEST_CASE("times and percentages are read as people type them") {
  CHECK(parse_duration("90") == 90);
  CHECK(parse_duration("1H 30m") == 5400);
  CHECK(parse_duration("500ms") == 0.5);
  for (const char* bad : {"", "m", "0s", "-1s", "10x", "inf", "nan", "1e99h"}) {
    CHECK_THROWS_AS(parse_duration(bad), Error);
  }
  CHECK(parse_percent("12.5%") == 12.5);
  CHECK(parse_percent("30") == 30);
  for (const char* bad : {"", "%", "101", "-1%", "nan", "3x"}) {
    CHECK_THROWS_AS(parse_percent(bad), Error);
  }
  CHECK(format_duration(185) == "3m05s");
  CHECK(format_duration(7800) == "2h10m");
}
