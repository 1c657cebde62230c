// CTest itself is the reference: these tests run it on the same declarations.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <random>
#include <sstream>

#include "tests/suite/trial.h"

namespace evomut::testing {
namespace {

/// The names and a letter for the outcomes of the tests that `ctest` runs, in its order.
struct CTestRun {
  std::string order;
  std::string outcomes;

  explicit CTestRun(const Scratch& folder) {
    static const Pattern name = Pattern::re2(R"(Test +#\d+: (\S+) )", "name");
    std::istringstream lines(run({.words = {"ctest"}, .directory = folder.path()}).out);
    for (std::string line; std::getline(lines, line);) {
      const auto has = [&](const char* word) { return line.find(word) != std::string::npos; };
      const auto test = name.capture(line);
      if (!test || has("(Disabled)")) continue;
      order.append(order.empty() ? "" : "|").append(*test);
      outcomes += has("   Passed") ? 'p' : has("***Skipped") ? 's' : has("***Failed") ? 'F' : 'C';
    }
  }
};

std::string outcomes_of(const std::vector<Test>& tests) {
  std::vector<Outcome> outcomes;
  for (const Test& test : tests) {
    const Trial trial(test);
    outcomes.push_back(trial.reader.outcome(trial.ending));
  }
  return letters(outcomes);
}

std::string shell_test(int number, std::string_view script, std::string_view properties) {
  return fmt::format(
      "add_test(t{0} sh -c [==[{1}]==])\nset_tests_properties(t{0} PROPERTIES {2})\n", number,
      script, properties);
}

/// The exit status and the message of the refusal.
std::string refusal(std::string_view text, const TestSettings& settings = {}) {
  try {
    declare(Scratch(), text, settings);
  } catch (const Error& error) {
    return fmt::format("{} {}", static_cast<int>(error.status()), error.what());
  }
  return "no error";
}

std::string positions(const Test& test) {
  std::string text;
  for (const std::size_t position : test.fixtures) text += std::to_string(position);
  return text;
}

TEST_CASE("every mix of ending and properties has CTest's outcome") {
  const Words properties = {"WILL_FAIL ON", "PASS_REGULAR_EXPRESSION \"no;good\"",
                            "FAIL_REGULAR_EXPRESSION bad", "SKIP_REGULAR_EXPRESSION later",
                            "SKIP_RETURN_CODE 7"};
  std::string text;
  int count = 0;
  for (unsigned mix = 0; mix < 1U << properties.size(); ++mix) {
    std::string chosen;
    for (std::size_t bit = 0; bit < properties.size(); ++bit) {
      if ((mix >> bit & 1U) != 0) chosen += properties[bit] + ' ';
    }
    for (const char* script : {"true", "echo good; exit 1", "echo good bad >&2", "exit 7",
                               "echo later; exit 1", "echo good later; kill -9 $$"}) {
      text += shell_test(count++, script, chosen);
    }
  }
  const Scratch folder;
  const std::vector<Test> tests = declare(folder, text);
  CHECK(outcomes_of(tests) == CTestRun(folder).outcomes);
}

TEST_CASE("patterns are in CMake's dialect, and see the output as CTest does") {
  const std::vector<std::pair<const char*, const char*>> rows = {
      {R"(a\nb)", "a.b"},
      {R"(a\nb)", "^b"},
      {"a", "a$"},
      {"a", "^a.$"},
      {R"(a\r\r\nb)", "a.b"},
      {R"(a\r)", "a.$"},
      {R"(a\0b)", "a.b"},
      {"d", R"(\d)"},
      {"7", R"(\d)"},
      {"aa", "a{2}"},
      {"a{2}", "a{2}"},
      {R"(\\)", R"([\n])"},
      {"x", "[[:alpha:]]"},
      {"a]", "[[:alpha:]]"},
      {"]", "[]a]"},
      {"d", "[a-c-e]"},
      {"a-", "a[b-]"},
      {R"(a\nb)", "a[^]x]b"},
      {R"(a\351b)", "a.b"},
      {"é", "^..\n"},
      {"café", "fé"},
      {"ab", "a(|x)b"},
      {"", "^$"},
      {"A", "a"},
      {"<CTestLabel>a</CTestLabel>", "Label"}};
  std::string text;
  int count = 0;
  for (const auto& [output, pattern] : rows) {
    text += shell_test(count++, fmt::format("printf '{}'", output),
                       fmt::format("PASS_REGULAR_EXPRESSION [==[{}]==]", pattern));
  }
  const Scratch folder;
  const std::vector<Test> tests = declare(folder, text);
  CHECK(outcomes_of(tests) == CTestRun(folder).outcomes);
}

TEST_CASE("a test gets the environment and the folder that CTest gives it") {
  const Scratch folder;
  folder.write("with space/file", "");
  const std::vector<Test> tests = declare(
      folder,
      shell_test(0, R"(echo "${A-no} ${B-no} ${C-no} ${D-no} ${E-no} ${HOME-no} $PATH" >> seen)",
                 R"(WORKING_DIRECTORY "with space" ENVIRONMENT "A=1=2;B=b;C=c;D=;HOME"
                    ENVIRONMENT_MODIFICATION "A=string_append:x:y;B=set:z;B=reset:;C=unset:;\
D=path_list_append:d;E=cmake_list_append:e;E=cmake_list_prepend:f;PATH=path_list_prepend:/no")"));
  CHECK(outcomes_of(tests) == "p");
  const std::string ours = read_file(folder.path() / "with space/seen");
  CHECK(ours.starts_with("1=2x:y b no d f;e no /no:/"));
  CHECK(CTestRun(folder).outcomes == "p");
  CHECK(read_file(folder.path() / "with space/seen") == ours + ours);
}

TEST_CASE("a missing required file fails a test, even one that must fail") {
  const Scratch folder;
  folder.write("there", "");
  const std::vector<Test> tests =
      declare(folder, shell_test(0, "true", "REQUIRED_FILES there") +
                          shell_test(1, "false", "REQUIRED_FILES \"there;gone\" WILL_FAIL ON"));
  CHECK(outcomes_of(tests) == "pC");
  CHECK(CTestRun(folder).outcomes == "pC");
}

TEST_CASE("tests come in CTest's order, whatever their costs and dependencies") {
  std::mt19937 random(1);
  for (int round = 0; round < 5; ++round) {
    std::vector<int> ranks = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
    std::ranges::shuffle(ranks, random);
    std::string text;
    for (const int rank : ranks) {
      text += shell_test(
          rank, "true",
          fmt::format("COST {} DISABLED {} DEPENDS \"t{};t{}\"", random() % 3, random() % 6 == 0,
                      rank + 1 + random() % 6, rank + 1 + random() % 9));
    }
    const Scratch folder;
    const std::vector<Test> tests = declare(folder, text);
    CHECK(names(tests) == CTestRun(folder).order);
  }
}

TEST_CASE("a test needs its fixtures and dependencies, but not their other users") {
  const std::string text = shell_test(0, "true", "FIXTURES_CLEANUP db") +
                           shell_test(1, "true", "FIXTURES_REQUIRED db LABELS slow") +
                           shell_test(2, "true", "FIXTURES_REQUIRED db LABELS quick") +
                           shell_test(3, "true", "FIXTURES_SETUP db FIXTURES_REQUIRED disk") +
                           shell_test(4, "true", "FIXTURES_SETUP disk") +
                           shell_test(5, "true", "DEPENDS t4 LABELS quick");
  const Scratch folder;
  const std::vector<Test> tests = declare(folder, text);
  REQUIRE(names(tests) == "t4|t3|t1|t2|t0|t5");
  CHECK(names(tests) == CTestRun(folder).order);
  CHECK(positions(tests[0]).empty());
  CHECK(positions(tests[2]) == "014");
  CHECK(positions(tests[4]) == "0123");
  CHECK(positions(tests[5]) == "0");

  CHECK(names(declare(folder, text, {.include = "t2"})) == "t4|t3|t2|t0");
  CHECK(names(declare(folder, text, {.exclude = "t[0-4]"})) == "t5");
  CHECK(names(declare(folder, text, {.label = "slow"})) == "t4|t3|t1|t0");
  CHECK(names(declare(folder, text, {.include = "t[15]", .exclude_label = "^s"})) == "t5");
}

TEST_CASE("a program may be built by a test that runs earlier") {
  const Scratch folder;
  const std::vector<Test> tests =
      declare(folder, "add_test(off ./lost)\nset_tests_properties(off PROPERTIES DISABLED ON)\n" +
                          shell_test(0, "cp /bin/test late", "FIXTURES_SETUP late") + R"(
add_test(t1 ./late "a \"b\"" != "")
add_test(t2 ./late)
set_tests_properties(t1 t2 PROPERTIES FIXTURES_REQUIRED late))");
  CHECK(tests.at(1).command == Words{folder.path() / "./late", "a \"b\"", "!=", ""});
  CHECK(outcomes_of(tests) == "ppF");
}

TEST_CASE("limits, locks and repeated names are kept") {
  const Scratch folder;
  const std::vector<Test> tests =
      declare(folder, "message(STATUS hello)\n" +
                          shell_test(0, "true", "TIMEOUT 2.5 RUN_SERIAL ON RESOURCE_LOCK \"a;b\"") +
                          shell_test(1, "true", "TIMEOUT 0") + shell_test(1, "false", ""));
  REQUIRE(names(tests) == "t0|t1|t1 #2");
  CHECK(tests[0].timeout == 2.5);
  CHECK(tests[0].run_serial);
  CHECK(tests[0].resource_locks == Words{"a", "b"});
  CHECK(!tests[1].timeout);
  CHECK(outcomes_of(tests) == "ppF");
}

TEST_CASE("a test's description changes with each thing that decides its result") {
  const Scratch folder;
  std::vector<std::string> seen;
  for (const char* property :
       {"", "WILL_FAIL ON", "PASS_REGULAR_EXPRESSION a", "FAIL_REGULAR_EXPRESSION a", "TIMEOUT 1",
        "SKIP_REGULAR_EXPRESSION a", "SKIP_RETURN_CODE 1", "ENVIRONMENT A=", "ENVIRONMENT A",
        "WORKING_DIRECTORY /", "REQUIRED_FILES a"}) {
    const std::string text = describe(declare(folder, shell_test(0, "true", property)).at(0));
    CHECK(std::ranges::count(seen, text) == 0);
    seen.push_back(text);
  }
  CHECK(describe(declare(folder, shell_test(0, "true", "LABELS a")).at(0)) == seen.front());
}

TEST_CASE("what cannot be run is refused, with the remedy") {
  const std::string one = shell_test(0, "true", "LABELS unit");
  CHECK(refusal("").starts_with("3 CTest finds no test to run; switch"));
  CHECK(refusal(shell_test(0, "true", "DISABLED ON")).starts_with("3 CTest finds no test"));
  CHECK(refusal("add_test(lost ./lost)").starts_with("3 the program of test lost was not built; "));
  CHECK(refusal(one + "add_test(lost ./lost)", {.exclude = "lost"}) == "no error");
  CHECK(refusal("add_test(").starts_with("3 ctest cannot list the tests"));
  CHECK(refusal(shell_test(0, "true", "DEPENDS t1") + shell_test(1, "true", "DEPENDS t0"))
            .starts_with("3 "));
  CHECK(refusal(shell_test(0, "true", "ENVIRONMENT_MODIFICATION A=add:1"))
            .starts_with("3 test t0 has the ENVIRONMENT_MODIFICATION 'A=add:1'"));
  CHECK(refusal(one, {.exclude = "x"}) ==
        "2 --exclude-tests 'x' matches no test's name; match one such as 't0', or leave it out");
  CHECK(refusal(one, {.label = "x"}).starts_with("2 --label 'x' matches no test's label"));
  CHECK(refusal(one, {.include = "t", .exclude_label = "unit"}).starts_with("2 no test is left"));
  for (const char* malformed : {"*t", "(t", "t)", "[t", "t\\", "t*?", "[t-a]", "(?i)t"}) {
    CHECK(refusal(one, {.include = malformed}).find("is not a regular") != std::string::npos);
  }
  CHECK(refusal(one, {.passed = "("}).starts_with("2 [tests] passed: '(' is not a regular"));
  CHECK(refusal(one, {.command = "true", .include = "t"}).starts_with("2 --tests, "));
}

TEST_CASE("a multi-config build has the tests of its default configuration") {
  const Scratch folder;
  folder.write("CMakeLists.txt",
               "project(p NONE)\nenable_testing()\nadd_test(NAME t COMMAND echo $<CONFIG>)\n");
  REQUIRE(run({.words = {"cmake", "-G", "Ninja Multi-Config", "-B", "build", "."},
               .directory = folder.path()})
              .status == 0);
  CHECK(find_tests({}, folder.path(), folder.path() / "build").at(0).command.at(1) == "Debug");
}

TEST_CASE("the command of the settings is run by sh in the source folder") {
  const Scratch folder;
  folder.write("data", "x");
  CHECK(outcomes_of(find_tests({.command = "cat data | grep x"}, folder.path(), "/")) == "p");
  CHECK(outcomes_of(find_tests({.command = "/bin/grep y data"}, folder.path(), "/")) == "F");
}

}  // namespace
}  // namespace evomut::testing
