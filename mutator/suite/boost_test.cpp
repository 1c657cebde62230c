// At the log level test_suite, Boost.Test names each suite and case:
//
//   queue_test.cpp(7): Entering test case "grows"
//   queue_test.cpp(9): error: in "queue/grows": check size == 8 has failed
//   queue_test.cpp(7): Leaving test case "grows"; testing time: 83us

#include "mutator/suite/framework.h"
#include "mutator/suite/line.h"

namespace evomut {
namespace {

/// The test's own arguments overrule a variable, and a custom main cannot trip over one.
bool prepare_boost_test(Test& test) {
  return may_change_output(test) && add_variable(test, "BOOST_TEST_LOG_LEVEL", "test_suite");
}

std::string unquoted(std::string_view rest) { return std::string(rest.substr(0, rest.rfind('"'))); }

void end_boost_case(std::string_view line, CaseLog& log) {
  const double time = leading_number(text_after(line, "; testing time: ").value_or(""));
  log.end(Outcome::passed, time / (line.ends_with("ms") ? 1e3 : 1e6));
}

void read_boost_test(const Test& /*test*/, std::string_view line, CaseLog& log) {
  if (text_after(line, "Entering test module \"")) ++log.depth;
  if (text_after(line, "Leaving test module \"")) --log.depth;
  if (log.depth != 1) return;

  if (const auto suite = text_after(line, "Entering test suite \"")) {
    log.scope += unquoted(*suite) + '/';
  } else if (text_after(line, "Leaving test suite \"") && !log.scope.empty()) {
    log.scope.pop_back();
    log.scope.erase(log.scope.rfind('/') + 1);
  } else if (const auto name = text_after(line, "Entering test case \"")) {
    log.begin(log.scope + unquoted(*name));
  } else if (text_after(line, "Leaving test case \"")) {
    end_boost_case(line, log);
  } else if (text_after(line, "): fatal error: in \"")) {
    const bool signal = text_after(line, "\": signal: ") || text_after(line, "\": memory access ");
    log.end(signal ? Outcome::crashed : Outcome::failed);
  } else if (text_after(line, "): error: in \"")) {
    // The log does not say how many failures the case expects.
    log.suspect(Outcome::failed);
  } else if (const auto skipped = text_after(line, "): Test case \"")) {
    const std::size_t end = skipped->find("\" is skipped because ");
    if (end == std::string_view::npos || line.ends_with(" because disabled")) return;
    log.begin(skipped->substr(0, end));
    log.end(Outcome::skipped);
  }
}

bool filter_boost_test(Test& test, std::span<const Case> cases,
                       std::span<const std::size_t> wanted) {
  if (has_option(test, {"-t", "--run"})) return false;
  test.environment["BOOST_TEST_RUN_FILTERS"] =
      name_list(cases, wanted, ':', [](std::string name) { return name; });
  return true;
}

}  // namespace

const Framework boost_test_framework{
    .name = "Boost.Test",
    .marks = {"BOOST_TEST_LOG_LEVEL", "libboost_unit_test_framework"},
    .prepare = prepare_boost_test,
    .read = read_boost_test,
    .filter = filter_boost_test};

}  // namespace evomut
