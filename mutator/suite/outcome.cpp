#include "mutator/suite/outcome.h"

#include <algorithm>
#include <array>
#include <string>

namespace evomut {
namespace {

/// CTest takes a line with such a tag for itself.
bool has_ctest_tag(std::string_view line) {
  static const Pattern tag =
      Pattern::cmake("<CTestDetails>.*</CTestDetails>|<CTestLabel>.*</CTestLabel>", "CTest's tags");
  return line.find("<CTest") != std::string_view::npos && tag.found_in(line);
}

/// The output as CTest's patterns see it: a NUL ends a line too, carriage returns before a line's
/// end are dropped, and the last line is ended.
std::string as_ctest_reads(std::string_view output) {
  using namespace std::string_view_literals;
  std::string text;
  text.reserve(output.size() + 1);
  if (std::ranges::none_of(std::array{"\0"sv, "\r"sv, "<CTest"sv}, [&](std::string_view special) {
        return output.find(special) != std::string_view::npos;
      })) {
    text = output;
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    return text;
  }
  while (!output.empty()) {
    const std::size_t end = output.find_first_of("\n\0"sv);
    std::string_view line = output.substr(0, end);
    output.remove_prefix(std::min(line.size() + 1, output.size()));
    while (end != std::string_view::npos && line.ends_with('\r')) line.remove_suffix(1);
    if (!has_ctest_tag(line)) text.append(line).append("\n");
  }
  return text;
}

Outcome outcome_of_exit(const Test& test, std::string_view output, int status) {
  const bool read =
      !test.pass_patterns.empty() || !test.fail_patterns.empty() || !test.skip_patterns.empty();
  const std::string text = read ? as_ctest_reads(output) : "";
  const auto found = [&](const std::vector<Pattern>& patterns) {
    return std::ranges::any_of(patterns, [&](const Pattern& each) { return each.found_in(text); });
  };
  if (test.skip_status == status || found(test.skip_patterns)) return Outcome::skipped;
  const bool success = (test.pass_patterns.empty() ? status == 0 : found(test.pass_patterns)) &&
                       !found(test.fail_patterns);
  return success != test.will_fail ? Outcome::passed : Outcome::failed;
}

}  // namespace

Outcome ctest_outcome(const Test& test, std::string_view output, const Ending& ending) {
  switch (ending.kind) {
    case Ending::Kind::exited:
      return outcome_of_exit(test, output, ending.status);
    case Ending::Kind::timed_out:
      return Outcome::timed_out;
    case Ending::Kind::stopped:
      return Outcome::failed;
    case Ending::Kind::signalled:
    case Ending::Kind::over_limit:
      break;
  }
  return Outcome::crashed;
}

bool status_decides(const Test& test) {
  return test.program && !test.will_fail && test.pass_patterns.empty() &&
         test.skip_patterns.empty() && !test.skip_status;
}

}  // namespace evomut
