#include "adapter/bpelunit.h"

#include <doctest/doctest.h>

using namespace evomut::adapter;
using doctest::Contains;

TEST_CASE("each outcome has its result, and a case keeps its identity there and back") {
  const std::string text = to_bpelunit(R"(<results seconds="1">
    <case test="t" name="a" occurrence="1" outcome="passed" seconds="0"/>
    <case test="t" name="a" occurrence="2" outcome="failed" seconds="0"/>
    <case test="t" name=" " occurrence="1" outcome="crashed" seconds="0"/>
    <case test="u" name="u" occurrence="1" outcome="timedOut" seconds="0"/></results>)",
                                       ".");
  CHECK(text.c_str() == Contains(R"(name="Test Suite ." result="FAILED")"));
  CHECK(text.c_str() == Contains(R"(name="Test Case t: a" result="PASSED")"));
  CHECK(text.c_str() == Contains(R"x(name="Test Case t: a (2)" result="FAILED")x"));
  CHECK(text.c_str() == Contains(R"(name="Test Case u" result="ABORTED")"));
  CHECK(from_bpelunit(text, "r.xml").c_str() ==
        Contains(R"(test="t" name=" " occurrence="1" seconds="0" outcome="crashed")"));
}

TEST_CASE("BPELUnit's own results are read, with a prefix and without our states") {
  CHECK(
      from_bpelunit(R"(<tr:testResult xmlns:tr="x"><tr:testCase name="Test Case a" result="ERROR"/>
                         </tr:testResult>)",
                    "r.xml")
          .c_str() == Contains(R"(<case name="Test Case a" outcome="crashed")"));
}

TEST_CASE("other documents are refused by name") {
  CHECK_THROWS_WITH(from_bpelunit("", "r.xml"), Contains("r.xml is not a <testResult> document"));
  CHECK_THROWS_WITH(from_bpelunit("<mutant/>", "r.xml"), Contains("it holds <mutant>"));
  CHECK_THROWS_WITH(from_bpelunit("<testResult><testCase result='x'/></testResult>", "r.xml"),
                    Contains("unknown result 'x'"));
}
