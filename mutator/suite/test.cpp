#include "mutator/suite/test.h"

#include <fmt/core.h>

#include <set>
#include <sstream>
#include <utility>

#include "common/error.h"
#include "common/files.h"
#include "common/hash.h"
#include "mutator/suite/ctest.h"
#include "mutator/suite/detect.h"
#include "mutator/suite/order.h"

namespace evomut {
namespace {

void put_in_front(Test& test, const std::vector<std::string>& words) {
  test.command.insert(test.command.begin(), words.begin(), words.end());
  if (test.program) *test.program += words.size();
}

/// CTest fails a test whose file is missing when it starts, whatever its other properties say. Only
/// a signal does the same, and only the test's own process sees the files of its run.
void require_file(Test& test, const std::string& file) {
  put_in_front(
      test, {"/bin/sh", "-c",
             R"([ -e "$0" ] && exec "$@"; echo "required file $0 is missing"; kill -9 $$)", file});
}

Test command_test(const TestSettings& settings, const fs::path& source, Detector& detector) {
  if (!(settings.include + settings.exclude + settings.label + settings.exclude_label).empty()) {
    throw Error(Exit::usage,
                "--tests, --exclude-tests, --label and --exclude-label choose among CTest's tests; "
                "with [tests] command, make the choice in that command");
  }
  Test test{.name = "tests", .directory = source};
  // Only in a call of one program, in plain words, can that be found and given more arguments.
  static const Pattern plain =
      Pattern::re2(R"(^ *[\w.+-]*/[\w./+-]+( [\w./+=:,@ -]*)?$)", "plain command");
  if (plain.found_in(settings.command)) {
    std::istringstream words(settings.command);
    for (std::string word; words >> word;) test.command.push_back(word);
    detector.detect(test);
    put_in_front(test, {"/bin/sh", "-c", R"(exec "$@")", "sh"});
  } else {
    test.command = {"/bin/sh", "-c", settings.command};
    detector.detect(test);
  }
  return test;
}

std::vector<Test> ctest_tests(const TestSettings& settings, const fs::path& build,
                              Detector& detector) {
  std::vector<Test> tests;
  std::set<std::string> names;
  for (ListedTest& listed : in_running_order(list_ctest(settings, build))) {
    Test& test = tests.emplace_back(std::move(listed.test));
    if (test.command.empty()) {
      throw Error(Exit::baseline,
                  fmt::format("the program of test {} was not built; name the target that builds "
                              "it with --target, or leave the test out with --exclude-tests",
                              test.name));
    }
    const std::string name = test.name;
    for (int count = 2; !names.insert(test.name).second; ++count) {
      test.name = fmt::format("{} #{}", name, count);
    }
    detector.detect(test);
    for (const std::string& file : listed.required_files) require_file(test, file);
  }
  if (tests.empty()) {
    throw Error(Exit::baseline,
                "CTest finds no test to run; switch the project's tests on with -D NAME=ON, call "
                "enable_testing() in its top CMakeLists.txt, or set [tests] command in "
                "evomut.toml");
  }
  return tests;
}

}  // namespace

std::vector<Test> find_tests(const TestSettings& settings, const fs::path& source,
                             const fs::path& build) {
  Detector detector(settings);
  if (settings.command.empty()) return ctest_tests(settings, build, detector);
  return {command_test(settings, source, detector)};
}

std::optional<Test> bare(const Test& test) {
  if (test.added_words == 0 && test.added_variables.empty()) return std::nullopt;
  Test declared = test;
  declared.command.resize(test.command.size() - std::exchange(declared.added_words, 0));
  for (const std::string& name : std::exchange(declared.added_variables, {})) {
    declared.environment.erase(name);
  }
  declared.framework.clear();
  return declared;
}

std::string describe(const Test& test) {
  Hasher fields;
  const auto add = [&](std::string_view key, std::string_view value) {
    fields.add(key).add(value);
  };
  add("name", test.name);
  for (const std::string& word : test.command) add("word", word);
  add("directory", test.directory.native());
  for (const auto& [name, value] : test.environment) {
    add("variable", value ? name + "=" + *value : name);
  }
  if (test.will_fail) add("will fail", "");
  for (const Pattern& pattern : test.pass_patterns) add("pass", pattern.text());
  for (const Pattern& pattern : test.fail_patterns) add("fail", pattern.text());
  for (const Pattern& pattern : test.skip_patterns) add("skip", pattern.text());
  if (test.skip_status) add("skip status", std::to_string(*test.skip_status));
  if (test.timeout) add("timeout", std::to_string(*test.timeout));
  for (const std::size_t fixture : test.fixtures) add("fixture", std::to_string(fixture));
  add("framework", test.framework);
  if (test.passed) add("passed", test.passed->text());
  if (test.failed) add("failed", test.failed->text());
  return fields.hash();
}

}  // namespace evomut
