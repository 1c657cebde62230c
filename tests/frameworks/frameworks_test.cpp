#include <doctest/doctest.h>
#include <fmt/core.h>

#include "tests/suite/trial.h"

namespace evomut::testing {
namespace {

std::string sample(std::string_view framework) {
  return fmt::format(EVOMUT_BINARY_DIR "/tests/frameworks/samples/{}_sample", framework);
}

/// A CTest test, in whose command SAMPLE is the framework's program, and its unmutated run.
struct Sample {
  Scratch folder;
  Test test;
  std::vector<Case> baseline;

  explicit Sample(std::string_view framework, std::string command = "SAMPLE",
                  std::string_view properties = "") {
    command.replace(command.find("SAMPLE"), 6, '"' + sample(framework) + '"');
    test = declare(folder, fmt::format("add_test(t {})\nset_tests_properties(t PROPERTIES {})",
                                       command, properties))
               .at(0);
    const Trial trial(test);
    INFO(trial.reader.output());
    REQUIRE(trial.ending.status == 0);
    REQUIRE(!trial.reader.doomed());
    baseline = trial.reader.cases();
  }

  bool doomed(const Variables& faults) const { return Trial(test, faults).reader.doomed(); }

  /// The outcomes of the cases with these faults, and then after each remainder.
  std::string outcomes(const Variables& faults) const {
    const Trial first(test, faults);
    TestResult result = first.reader.result(first.ending, baseline);
    std::string history = letters(result.cases);
    while (const auto rest = remainder(test, baseline, result)) {
      const Trial next(*rest, faults);
      if (!add_remainder(result, baseline, next.reader, next.ending)) break;
      history += ' ' + letters(result.cases);
    }
    return history;
  }
};

const Variables two_failures = {{"FIRST", "fail"}, {"THIRD", "fail"}};
const Variables exit_and_crash = {{"FIRST", "exit"}, {"SECOND", "crash"}, {"THIRD", "fail"}};

TEST_CASE("GoogleTest") {
  const Sample program("googletest");
  CHECK(names(program.baseline) ==
        "EndDeathTest.Aborts|Plain.First|Plain.Skips|Plain.RunsAnother|Typed/0.Holds|"
        "Small/Sized.Holds/0|Small/Sized.Holds/1");
  CHECK(!bare(program.test));
  CHECK(program.doomed({{"SECOND", "fail"}}));
  CHECK(program.outcomes(two_failures) == "pFspFpp");
  CHECK(program.outcomes(exit_and_crash) == "pC----- pCspFC- pCspFCp");
}

TEST_CASE("GoogleTest, in colour and repeated") {
  const Sample program("googletest",
                       "SAMPLE --gtest_color=yes --gtest_repeat=2 --gtest_filter=*First:Typed*");
  REQUIRE(names(program.baseline) == "Plain.First|Typed/0.Holds|Plain.First|Typed/0.Holds");
  CHECK(program.baseline[2].occurrence == 2);
  CHECK(program.outcomes({{"THIRD", "fail"}}) == "pFpF");
}

TEST_CASE("thousands of tests share one program") {
  std::string text;
  for (int number = 0; number < 2000; ++number) {
    text += fmt::format("add_test(t{} \"{}\")\n", number, sample("googletest"));
  }
  CHECK(std::ranges::count(declare(Scratch(), text), "GoogleTest", &Test::framework) == 2000);
}

TEST_CASE("QtTest") {
  for (const char* command : {"SAMPLE", "dbus-run-session -- env A=1 SAMPLE"}) {
    const Sample program("qttest", command);
    CHECK(names(program.baseline) ==
          "Sample::initTestCase()|Sample::first()|Sample::tolerated()|Sample::skips()|"
          "Sample::rows(a (b) c)|Sample::rows(d)|Sample::last()|Sample::cleanupTestCase()");
    CHECK(program.doomed({{"SECOND", "fail"}}));
    CHECK(program.outcomes(two_failures) == "pFpspFpp");
    CHECK(program.outcomes(exit_and_crash) == "pC------ pCpsC--- pCpsCFpp");
    CHECK(program.outcomes({{"INIT", "fail"}}) == "F------p");
  }
}

TEST_CASE("doctest") {
  const Sample program("doctest");
  CHECK(names(program.baseline) == "first, <a> & \"b\"*|tolerated|twice|twice|last");
  CHECK(program.doomed({{"SECOND", "fail"}}));
  CHECK(program.outcomes(two_failures) == "FppFp");
  CHECK(program.outcomes(exit_and_crash) == "C---- CpC-- CpCFp");
}

void check_catch2(std::string_view version) {
  const Sample program(version, "SAMPLE --order decl");
  CHECK(names(program.baseline) == "first|tolerated|a, [b] & \"c\"|~third|last");
  CHECK(program.doomed({{"SECOND", "fail"}}));
  CHECK(program.outcomes(two_failures) == "FppFp");
  CHECK(program.outcomes(exit_and_crash) == "C---- CpC-- CpCFp");
  CHECK(names(Sample(version).baseline) == names(Sample(version).baseline));
}

TEST_CASE("Catch2 v2") { check_catch2("catch2"); }
TEST_CASE("Catch2 v3" * doctest::skip(!fs::exists(sample("catch3")))) { check_catch2("catch3"); }

TEST_CASE("Boost.Test") {
  const Sample program("boost_test");
  CHECK(names(program.baseline) ==
        "first|outer/inner/tolerated|outer/inner/second|outer/third|last");
  CHECK(program.doomed({{"FIRST", "fail"}}));
  CHECK(program.outcomes(two_failures) == "FppFs");
  CHECK(program.outcomes(exit_and_crash) == "C---- CpC-- CpCFs");
}

TEST_CASE("a test stays one case where naming its cases might change CTest's word") {
  CHECK(names(Sample("doctest", "SAMPLE --reporters=junit").baseline) == "t");
  CHECK(names(Sample("catch2", "SAMPLE -r compact").baseline) == "t");
  CHECK(names(Sample("boost_test", "SAMPLE --log_level=nothing").baseline) == "t");
  CHECK(names(Sample("googletest", "SAMPLE", "WILL_FAIL ON").baseline) == "t");
  for (const char* framework : {"doctest", "catch2", "boost_test"}) {
    CHECK(names(Sample(framework, "SAMPLE", "FAIL_REGULAR_EXPRESSION first").baseline) == "t");
    CHECK(names(Sample(framework, "sh -c $0 SAMPLE").baseline) == "t");
  }
}

TEST_CASE("behind a script, cases are read, but the script has the last word") {
  const Sample program("googletest", "sh -c \"$0 || true\" SAMPLE");
  CHECK(!program.doomed(two_failures));
  CHECK(program.outcomes(two_failures) == "ppspppp");
}

TEST_CASE("the bare test is the declared one") {
  for (const char* framework : {"doctest", "catch2", "boost_test", "qttest"}) {
    const Sample program(framework);
    const Test declared = bare(program.test).value();
    CHECK(declared.command == Words{sample(framework)});
    CHECK(declared.environment.size() == 1);
    CHECK(!Trial(declared).reader.names_cases());
  }
}

TEST_CASE("a command of the settings that is one plain call has cases too") {
  const fs::path folder = fs::path(sample("doctest")).parent_path();
  const Test test = find_tests({.command = "./doctest_sample -tc=twice"}, folder, folder).at(0);
  CHECK(names(Trial(test).reader.cases()) == "twice|twice");
}

}  // namespace
}  // namespace evomut::testing
