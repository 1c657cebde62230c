#include "mutator/suite/framework.h"

namespace evomut {
namespace {

void read_patterns(const Test& test, std::string_view line, CaseLog& log) {
  const auto take = [&](const std::optional<Pattern>& pattern, Outcome outcome) {
    const auto name = pattern ? pattern->capture(line) : std::nullopt;
    if (!name) return false;
    log.begin(*name);
    log.end(outcome);
    return true;
  };
  log.mark_forgivable();
  if (!take(test.failed, Outcome::failed)) take(test.passed, Outcome::passed);
}

}  // namespace

const Framework patterns_framework{.name = "patterns", .read = read_patterns};

}  // namespace evomut
