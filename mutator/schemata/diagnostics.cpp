#include "mutator/schemata/diagnostics.h"

#include <re2/re2.h>

#include <utility>

#include "mutator/project/environment.h"

namespace evomut {
namespace {

std::vector<std::string> plain_lines(std::string_view output) {
  static const RE2 colour(R"(\x1b\[[0-9;]*[mK])", RE2::Latin1);
  std::string text(output);
  RE2::GlobalReplace(&text, colour, "");
  return fields_of(text, '\n');
}

}  // namespace

std::vector<std::vector<SourceLine>> error_trails(std::string_view output) {
  static const RE2 located(R"((?:\S*ld\S*: )?([^:]+):(\d+):(?:\d+:|\(\S+\):)? +(.*))", RE2::Latin1);
  static const RE2 error("(?:fatal )?error: |undefined reference|sorry, ", RE2::Latin1);
  static const RE2 lead_in("required |recursively required |in .*expansion of ", RE2::Latin1);
  static const RE2 follow_up("note: in (?:instantiation|expansion|definition|call)", RE2::Latin1);
  std::vector<std::vector<SourceLine>> trails;
  std::vector<SourceLine> before;  // GCC tells the way to an error first, and Clang last.
  bool in_error = false;
  for (const std::string& line : plain_lines(output)) {
    SourceLine place;
    std::string message;
    if (!RE2::FullMatch(line, located, &place.file, &place.line, &message)) continue;
    const auto starts = [&](const RE2& pattern) {
      return pattern.Match(message, 0, message.size(), RE2::ANCHOR_START, nullptr, 0);
    };
    if (starts(lead_in)) {
      before.push_back(place);
    } else if (starts(error)) {
      before.insert(before.begin(), place);
      trails.push_back(std::exchange(before, {}));
      in_error = true;
    } else if (message.starts_with("warning: ")) {
      before.clear();
      in_error = false;
    } else if (in_error && starts(follow_up)) {
      trails.back().push_back(place);
    }
  }
  return trails;
}

std::string first_error(std::string_view output) {
  static const RE2 error("(?:error: (.*)|(undefined reference.*|multiple definition.*))",
                         RE2::Latin1);
  const std::vector<std::string> lines = plain_lines(output);
  for (const std::string& line : lines) {
    std::string compiler;
    std::string linker;
    if (RE2::PartialMatch(line, error, &compiler, &linker)) return compiler + linker;
  }
  return lines.empty() ? "" : lines.back();
}

}  // namespace evomut
