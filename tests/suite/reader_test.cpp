#include <doctest/doctest.h>

#include <random>

#include "tests/suite/trial.h"

namespace evomut::testing {
namespace {

constexpr Ending success{};
constexpr Ending failure{.status = 1};
constexpr Ending crash{.kind = Ending::Kind::signalled, .status = 11};
constexpr Ending timeout{.kind = Ending::Kind::timed_out};
constexpr Ending stopped{.kind = Ending::Kind::stopped};

Test own_cases() {
  return find_tests({.command = "/bin/true",
                     .passed = R"(^\[pass\] (.*?)( \[.*)?$)",
                     .failed = R"(^\[fail\] (.*?)( \[.*)?$)"},
                    "/", "/")
      .at(0);
}

Reader having_read(const Test& test, std::string_view output) {
  Reader reader(test);
  reader.feed(output);
  return reader;
}

TEST_CASE("patterns name the cases, in bytes of any encoding and with any line ending") {
  const Test test = own_cases();
  const std::vector<Case> cases =
      having_read(test, "[pass] a [1]\r\nnoise\n\x1b[32m[pass]\x1b[0m caf\xe9\n[pass] a").cases();
  REQUIRE(names(cases) == "a|caf\xe9|a");
  CHECK(cases[0].output_end == 14);
  CHECK(cases[2].occurrence == 2);

  const Reader silent = having_read(test, "noise");
  CHECK(!silent.names_cases());
  CHECK(names(silent.cases()) == "tests");
}

TEST_CASE("a time that cannot be one counts as 0") {
  const Test test{.framework = "GoogleTest"};
  const auto seconds = [&](const std::string& time) {
    return having_read(test, "[ RUN      ] a\n[       OK ] a (" + time + " ms)\n")
        .cases()[0]
        .seconds;
  };
  CHECK(seconds("250") == 0.25);
  for (const char* time : {"-5", "nan", "inf", "1e99", "soon"}) CHECK(seconds(time) == 0);
}

TEST_CASE("a run is set against the unmutated one") {
  const Test test = own_cases();
  const std::vector<Case> baseline =
      having_read(test, "[pass] a\n[pass] b\n[pass] a\n[pass] c\n").cases();
  const auto result = [&](std::string_view output, const Ending& ending) {
    return letters(having_read(test, output).result(ending, baseline).cases);
  };
  CHECK(result("[pass] a\n[pass] b\n[fail] a\n[pass] c\n", failure) == "ppFp");
  CHECK(result("[fail] c\n[pass] new\n[pass] a\n[pass] a\n[pass] b\n", failure) == "pppF");
  CHECK(result("[pass] a\n[fail] b, said otherwise\n", failure) == "pF--");
  CHECK(result("[pass] a\n[pass] b\n[pass] a\n[pass] c\n", failure) == "pppF");
  CHECK(result("[pass] a\n[pass] b\n[pass] a\n[pass] c\n", crash) == "pppC");
  CHECK(result("[fail] a\n[pass] b\n", timeout) == "FpT-");
  CHECK(result("[pass] a\n", failure) == "pC--");
  CHECK(result("", crash) == "C---");
  CHECK(result("[pass] a\n[fail] b\n", stopped) == "pF--");
  CHECK(result("[fail] a\n", success) == "psss");
}

TEST_CASE("a failure that the unmutated run reports too is not charged") {
  const Test test = own_cases();
  const std::vector<Case> baseline = having_read(test, "[fail] a\n[pass] b\n").cases();
  CHECK(letters(having_read(test, "[fail] a\n[fail] b\n").result(failure, baseline).cases) == "pF");
}

TEST_CASE("a run is doomed only where nothing can save it") {
  Test test{.framework = "QtTest", .program = 0};
  const std::string start = "********* Start testing of T *********\n";
  const std::string finish = "********* Finished testing of T *********\n";
  std::string output = start + "FAIL!  : T::a() wrong\n";
  CHECK(!having_read(test, start + "PASS   : T::a()\n").doomed());
  CHECK(having_read(test, output).doomed());
  SUBCASE("a main that runs another object") { output += finish + start; }
  SUBCASE("a main that weighs its own cases") {
    test = own_cases();
    test.program = 0;
    output = "[fail] a\n";
  }
  SUBCASE("a pass pattern") { test.pass_patterns = {Pattern::cmake("done", "")}; }
  SUBCASE("a skip pattern") { test.skip_patterns = {Pattern::cmake("later", "")}; }
  SUBCASE("a skip status") { test.skip_status = 1; }
  SUBCASE("a script") { test.program.reset(); }
  CHECK(!having_read(test, output).doomed());
}

TEST_CASE("on any output, copies and pieces change nothing, and cases fail as the test does") {
  const Words pieces = {"\n",
                        "\n",
                        "\n",
                        "a",
                        "b",
                        "\r",
                        "\x1b[",
                        "\"",
                        ")",
                        "(",
                        " (1 ms)",
                        "[ RUN      ] ",
                        "[       OK ] ",
                        "[  FAILED  ] ",
                        "[pass] ",
                        "[fail] ",
                        "********* Start testing of T *********\n",
                        "PASS   : T::",
                        "FAIL!  : T::",
                        "<TestCase name=\"",
                        "<OverallResult success=\"false\"",
                        "<OverallResultsAsserts ",
                        "<FatalErrorCondition ",
                        "Entering test module \"",
                        "Entering test case \"",
                        "Leaving test case \"",
                        "Entering test suite \"",
                        "Leaving test suite \"",
                        "): error: in \""};
  std::mt19937 random(1);
  const auto noise = [&] {
    std::string text;
    for (int count = 0; count < 80; ++count) text += pieces[random() % pieces.size()];
    return text;
  };
  Test test = own_cases();
  test.program = test.command.size() - 1;
  for (const char* framework :
       {"patterns", "GoogleTest", "QtTest", "doctest", "Catch2 v2", "Boost.Test"}) {
    test.framework = framework;
    for (int round = 0; round < 200; ++round) {
      const std::vector<Case> baseline = having_read(test, noise()).cases();
      const std::string output = noise();
      const std::size_t cut = random() % output.size();
      Reader original = having_read(test, output.substr(0, cut));
      Reader copy = original;
      original.feed(noise());
      copy.feed(output.substr(cut));

      const Ending ending = std::array{success, failure, crash, timeout, stopped}.at(round % 5);
      const TestResult result = copy.result(ending, baseline);
      REQUIRE(result.cases == having_read(test, output).result(ending, baseline).cases);
      REQUIRE(result.cases.size() == baseline.size());
      REQUIRE(std::ranges::any_of(result.cases, is_failure) == is_failure(result.outcome));
      if (const auto rest = remainder(test, baseline, result)) CHECK(rest->program == test.program);
    }
  }
}

}  // namespace
}  // namespace evomut::testing
