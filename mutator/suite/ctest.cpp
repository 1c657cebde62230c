#include "mutator/suite/ctest.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <map>
#include <nlohmann/json.hpp>

#include "common/error.h"
#include "common/files.h"
#include "common/process.h"
#include "mutator/suite/environment.h"

namespace evomut {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

/// gtest_discover_tests gives thousands of tests the same pattern.
using PatternCache = std::map<std::string, Pattern>;

ListedTest read_test(const Json& entry, const fs::path& build, PatternCache& cache) {
  Json properties = Json::object();
  for (const Json& property : entry.value("properties", Json::array())) {
    properties[property.at("name").get<std::string>()] = property.at("value");
  }
  const auto words = [&](const char* key) { return properties.value(key, Words{}); };

  Test test{.name = entry.value("name", ""), .command = entry.value("command", Words{})};
  const auto patterns = [&](const char* key) {
    std::vector<Pattern> compiled;
    for (const std::string& text : words(key)) {
      if (!cache.contains(text)) {
        cache.emplace(text, Pattern::cmake(text, fmt::format("{} of test {}", key, test.name)));
      }
      compiled.push_back(cache.at(text));
    }
    return compiled;
  };
  test.directory = build / properties.value("WORKING_DIRECTORY", "");
  test.environment =
      ctest_environment(words("ENVIRONMENT"), words("ENVIRONMENT_MODIFICATION"), test.name);
  test.will_fail = properties.value("WILL_FAIL", false);
  test.pass_patterns = patterns("PASS_REGULAR_EXPRESSION");
  test.fail_patterns = patterns("FAIL_REGULAR_EXPRESSION");
  test.skip_patterns = patterns("SKIP_REGULAR_EXPRESSION");
  if (const int status = properties.value("SKIP_RETURN_CODE", -1); status >= 0) {
    test.skip_status = status;
  }
  if (const double seconds = properties.value("TIMEOUT", 0.0); seconds > 0) {
    // The match may come at the last moment, and starts the clock anew.
    test.timeout =
        seconds + properties.value("TIMEOUT_AFTER_MATCH", Json::object()).value("timeout", 0.0);
  }
  test.run_serial = properties.value("RUN_SERIAL", false);
  test.resource_locks = words("RESOURCE_LOCK");
  return {.test = std::move(test),
          .disabled = properties.value("DISABLED", false),
          .cost = properties.value("COST", 0.0),
          .labels = words("LABELS"),
          .required_files = words("REQUIRED_FILES"),
          .depends = words("DEPENDS"),
          .fixtures_required = words("FIXTURES_REQUIRED"),
          .fixtures_setup = words("FIXTURES_SETUP"),
          .fixtures_cleanup = words("FIXTURES_CLEANUP")};
}

/// A multi-config build has no tests until one is named: the one that `cmake --build` makes.
Words configuration_options(const fs::path& build) {
  const fs::path file = build / "CMakeCache.txt";
  const std::string cache = fs::exists(file) ? read_file(file) : "";
  if (cache.find("\nCMAKE_GENERATOR:INTERNAL=Ninja Multi-Config") == std::string::npos) return {};
  for (const char* key : {"CMAKE_DEFAULT_BUILD_TYPE", "CMAKE_CONFIGURATION_TYPES"}) {
    const Pattern entry = Pattern::re2(fmt::format(R"(\n{}:\w+=([^;\n]+))", key), key);
    if (const auto name = entry.capture(cache)) return {"-C", std::string(*name)};
  }
  return {};
}

Finished run_ctest(const fs::path& build, Words options, const Words& more) {
  options.insert(options.begin(), "ctest");
  options.insert(options.end(), more.begin(), more.end());
  return run({.words = options, .directory = build});
}

/// A program may be built by a test that runs earlier. Until then the JSON omits the whole command,
/// and only the verbose list has it, with each argument in quotes.
void fill_in_unbuilt(std::vector<ListedTest>& tests, const std::string& verbose_list) {
  static const RE2 unbuilt(
      R"(Could not find executable (.*)\n(?s:.*?)\n\d+: Test command: (?: (".*"))?\n)",
      RE2::Latin1);
  re2::StringPiece rest = verbose_list;
  for (ListedTest& listed : tests) {
    if (!listed.test.command.empty()) continue;
    std::string program = "NOT_AVAILABLE";
    std::string arguments;
    while (program == "NOT_AVAILABLE") {
      if (!RE2::FindAndConsume(&rest, unbuilt, &program, &arguments)) return;
    }
    if (listed.depends.empty()) continue;
    listed.test.command = {listed.test.directory / program};
    for (std::size_t start = 1; start < arguments.size();) {
      const std::size_t end = std::min(arguments.find("\" \"", start), arguments.size() - 1);
      listed.test.command.push_back(arguments.substr(start, end - start));
      start = end + 3;
    }
  }
}

std::vector<ListedTest> ask_ctest(const fs::path& build, const Words& options) {
  const Finished ctest = run_ctest(build, options, {"--show-only=json-v1"});
  // A script that CTest includes may print before the list, which starts a line.
  const std::size_t start = std::min(("\n" + ctest.out).rfind("\n{\n"), ctest.out.size());
  const Json list = Json::parse(ctest.out.substr(start), nullptr, false);
  if (ctest.status != 0 || !list.is_object()) {
    throw Error(Exit::baseline,
                fmt::format("ctest cannot list the tests:\n{}{}Make `ctest -N` work in a plain "
                            "build of the project",
                            ctest.out.substr(0, start), ctest.err));
  }
  std::vector<ListedTest> tests;
  PatternCache cache;
  for (const Json& entry : list.at("tests")) tests.push_back(read_test(entry, build, cache));
  if (std::ranges::any_of(tests, [](const ListedTest& listed) {
        return listed.test.command.empty() && !listed.depends.empty();
      })) {
    fill_in_unbuilt(tests, run_ctest(build, options, {"--show-only", "--verbose"}).out);
  }
  return tests;
}

/// One of the four options that choose tests.
struct Choice {
  std::string_view option;
  std::string_view ctest_option;
  std::string TestSettings::* text;
  bool by_label;
};

constexpr std::array<Choice, 4> choices{{
    {"--tests", "-R", &TestSettings::include, false},
    {"--exclude-tests", "-E", &TestSettings::exclude, false},
    {"--label", "-L", &TestSettings::label, true},
    {"--exclude-label", "-LE", &TestSettings::exclude_label, true},
}};

void check_matches(const Choice& choice, const std::string& text,
                   const std::vector<ListedTest>& tests) {
  const Pattern pattern = Pattern::cmake(text, choice.option);
  std::string example;
  for (const ListedTest& listed : tests) {
    for (const std::string& word : choice.by_label ? listed.labels : Words{listed.test.name}) {
      if (pattern.found_in(word)) return;
      if (example.empty()) example = word;
    }
  }
  const std::string_view noun = choice.by_label ? "label" : "name";
  const std::string remedy = example.empty()
                                 ? "no test has one, so leave it out"
                                 : fmt::format("match one such as '{}', or leave it out", example);
  throw Error(Exit::usage,
              fmt::format("{} '{}' matches no test's {}; {}", choice.option, text, noun, remedy));
}

}  // namespace

std::vector<ListedTest> list_ctest(const TestSettings& settings, const fs::path& build) {
  Words options = configuration_options(build);
  std::vector<ListedTest> tests = ask_ctest(build, options);
  if (tests.empty()) return tests;
  bool narrowed = false;
  for (const Choice& choice : choices) {
    const std::string& text = settings.*choice.text;
    if (text.empty()) continue;
    check_matches(choice, text, tests);
    options.insert(options.end(), {std::string(choice.ctest_option), text});
    narrowed = true;
  }
  if (!narrowed) return tests;
  tests = ask_ctest(build, options);
  if (std::ranges::all_of(tests, &ListedTest::disabled)) {
    throw Error(Exit::usage,
                "no test is left to run; widen --tests or --label, or narrow --exclude-tests or "
                "--exclude-label");
  }
  return tests;
}

}  // namespace evomut
