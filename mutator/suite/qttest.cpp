// QtTest names each case unasked, once it is over. Each row of a data table is a case:
//
//   ********* Start testing of QueueTest *********
//   FAIL!  : QueueTest::grows(eight items) Compared values are not the same

#include <algorithm>
#include <set>
#include <utility>

#include "mutator/suite/framework.h"
#include "mutator/suite/line.h"

namespace evomut {
namespace {

bool prepare_qttest(Test& test) {
  // Otherwise every crash starts a debugger, for seconds.
  if (may_change_output(test)) add_variable(test, "QTEST_DISABLE_STACK_DUMP", "1");
  return true;
}

/// The name in "Class::function(row) message". A row is any text, but seldom has a stray bracket.
std::string_view qttest_name(std::string_view text) {
  int open = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '(') ++open;
    if (text[at] == ')' && --open <= 0 && (at + 1 == text.size() || text[at + 1] == ' ')) {
      return text.substr(0, at + 1);
    }
  }
  const std::size_t end = text.find(") ");
  return end == std::string_view::npos ? text : text.substr(0, end + 1);
}

void read_qttest(const Test& /*test*/, std::string_view line, CaseLog& log) {
  if (line.ends_with(" *********")) {
    if (const auto object = text_after(line, "********* Start testing of ")) {
      if (log.depth++ > 0) return;
      // A main that runs several objects need not add up their results.
      if (!log.scope.empty()) log.mark_forgivable();
      log.scope = ": " + std::string(object->substr(0, object->rfind(' ')));
    } else if (text_after(line, "********* Finished testing of ")) {
      --log.depth;
    }
    return;
  }
  // An expected failure is followed by a pass. The kinds with a B are those of blacklisted cases.
  using Kind = std::pair<std::string_view, Outcome>;
  static constexpr std::array<Kind, 7> kinds{{{"PASS   ", Outcome::passed},
                                              {"FAIL!  ", Outcome::failed},
                                              {"BXPASS ", Outcome::passed},
                                              {"XPASS  ", Outcome::failed},
                                              {"SKIP   ", Outcome::skipped},
                                              {"BPASS  ", Outcome::passed},
                                              {"BFAIL  ", Outcome::passed}}};
  const std::size_t colon = log.depth == 1 ? line.find(log.scope) : std::string_view::npos;
  if (colon == std::string_view::npos) return;
  const auto* kind = std::ranges::find_if(
      kinds, [&](const Kind& each) { return line.substr(0, colon).ends_with(each.first); });
  if (kind == kinds.end()) return;

  const std::string_view name = qttest_name(line.substr(colon + 2));
  const auto entries = log.entries();
  // A case that has failed may go on, and fail again.
  if (!entries.empty() && is_failure(entries.back().outcome) && log.name(entries.back()) == name) {
    log.resume();
  } else {
    log.begin(name);
  }
  const bool fatal = is_failure(kind->second) && line.ends_with("Received a fatal error.");
  log.end(fatal ? Outcome::crashed : kind->second);
}

/// "Class::function(row)", in its parts.
struct QtCase {
  std::string_view object, function, row;

  explicit QtCase(std::string_view name) {
    const std::size_t bracket = std::min(name.find('('), name.size());
    const std::size_t colon = name.rfind(':', bracket);
    object = name.substr(0, colon);
    function = name.substr(colon + 1, bracket - colon - 1);
    if (bracket + 2 < name.size()) row = name.substr(bracket + 1, name.size() - bracket - 2);
  }
};

bool filter_qttest(Test& test, std::span<const Case> cases, std::span<const std::size_t> wanted) {
  // More functions would add to those that are named, and each object refuses the others'.
  if (!declared_arguments(test).empty() ||
      QtCase(cases.front().name).object != QtCase(cases.back().name).object) {
    return false;
  }
  std::set<std::string_view> begun;
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!std::ranges::binary_search(wanted, index))
      begun.insert(QtCase(cases[index].name).function);
  }
  std::set<std::string> named;
  for (const std::size_t index : wanted) {
    const QtCase each(cases[index].name);
    if (each.function == "initTestCase" || each.function == "cleanupTestCase") continue;
    std::string word(each.function);
    if (begun.contains(each.function)) word.append(":").append(each.row);
    if (named.insert(word).second) add_word(test, word);
  }
  return !named.empty();
}

}  // namespace

const Framework qttest_framework{.name = "QtTest",
                                 .marks = {"********* Start testing of %s", "_ZN5QTest5qExecE"},
                                 .prepare = prepare_qttest,
                                 .read = read_qttest,
                                 .filter = filter_qttest};

}  // namespace evomut
