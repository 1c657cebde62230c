#include "gamera_core/backend/answers.h"

#include <doctest/doctest.h>

using namespace evomut::gamera;
using doctest::Contains;

TEST_CASE("an analysis has a line for each operator, in any spacing") {
  const Space space = parse_analysis(
      "\xEF\xBB\xBF"
      "B\t2  3\r\n\nZ 0 0\nA 1 1");
  CHECK(space.size() == 7);
  CHECK(space.find("B", 2, 3) == 6);
  CHECK(parse_analysis("A 5000000 2").size() == 10'000'000);

  CHECK_THROWS_WITH(parse_analysis("A 1"),
                    "expected CODE LOCATIONS MAX_ATTRIBUTE, but read \"A 1\"");
  CHECK_THROWS_WITH(parse_analysis("A 1 1 1"), Contains("CODE LOCATIONS"));
  CHECK_THROWS_WITH(parse_analysis("A 1 1\nA 2 2"), Contains("each operator once"));
  CHECK_THROWS_WITH(parse_analysis("A 5000000 2\nB 1 1"), Contains("at most 10000000 mutants"));
  CHECK_THROWS_WITH(parse_analysis("\n"), Contains("a line for each operator"));
  CHECK_THROWS(parse_analysis("A 1 0"));
}

TEST_CASE("the original's results tell the cases and the probe's time") {
  const Original original = parse_original(R"(<t:testResult xmlns:t="x">
    <t:state name="probeSeconds">1.5</t:state><t:state name="seconds">9</t:state>
    <t:testCase/><t:testCase/></t:testResult>)");
  CHECK(original.cases == 2);
  CHECK(original.probe_seconds == 1.5);
  CHECK(parse_original("<testResult><testCase/></testResult>").probe_seconds == 0);
  CHECK_THROWS_WITH(parse_original("<testResult/>"), Contains("at least one <testCase>"));
}

TEST_CASE("hints come in any order, but for every mutant") {
  const Space space({{"A", 2, 1}});
  const std::string header =
      "operator,location,attribute,file,line,column,function,change,known,probed,reaching,"
      "differing,cost,id\n";
  const std::string first = "A,1,1,a.cpp,3,4,f,c,,1,1..3,2,0.12345678,x\n";
  const std::string second = "A,2,1,a.cpp,5,6,f,c,suppressed,0,,,7,y\n";
  const std::vector<Hint> hints = parse_hints(header + second + first, space, 3);
  REQUIRE(hints.size() == 2);
  CHECK(hints[0].probed);
  CHECK(hints[0].known == Hint::Known::nothing);
  CHECK(hints[0].reaching.size == 3);
  CHECK(hints[0].differing.size == 1);
  CHECK(hints[0].cost == 0.123457);
  CHECK_FALSE(hints[1].probed);
  CHECK(hints[1].known == Hint::Known::suppressed);

  for (const auto& [name, known] :
       {std::pair{"invalid", Hint::Known::invalid}, {"equivalent", Hint::Known::equivalent}}) {
    const std::string row = std::string("A,2,1,a.cpp,5,6,f,c,") + name + ",0,,,7,y\n";
    CHECK(parse_hints(header + first + row, space, 3)[1].known == known);
  }

  CHECK(parse_hints("usage: mubpel VERB", space, 3).empty());
  CHECK_THROWS_WITH(parse_hints(header + first, space, 3), Contains("some mutants have no row"));
  CHECK_THROWS_WITH(parse_hints(header + second, Space({{"A", 1, 1}}), 3),
                    Contains("no such mutant"));
}

TEST_CASE("a comparison has a code for each case, and perhaps the time") {
  const std::vector<std::string> files = {"m 1", "n"};
  const std::vector<Result> results =
      parse_comparison("m 1 1 0 1 0.5\nn 1 2 0 2\n", files, 3, true);
  CHECK(results[0].killers == std::vector<std::uint32_t>{0, 2});
  CHECK(results[0].seconds == 0.5);
  CHECK(results[1].status() == "invalid");
  CHECK(results[1].killers.empty());

  for (const char* text : {"m 1 0\nx 0", "m 1 0\nn 3", "m 1 0\nn 0 0", "m 1 0\nn"}) {
    CHECK_THROWS_WITH(parse_comparison(text, files, 1, false),
                      Contains("n and 1 code of 0, 1 or 2"));
  }
  for (const char* text : {"m 1 0 1\nn 0 soon", "m 1 0 1\nn 0 inf"}) {
    CHECK_THROWS_WITH(parse_comparison(text, files, 1, true), Contains("expected seconds"));
  }
  CHECK_THROWS_WITH(parse_comparison("m 1 0\nn 0\nn 0", files, 1, false), Contains("2 lines"));
}
