#include "mutator/scan/ignore.h"
#include "tests/fuzz/harness.h"

void evomut::fuzz::try_input(std::string_view input) {
  if (!ignore_text(input)) return;
  const IgnoreRule rule = parse_ignore(input, "a.cpp:1");
  require(!rule.operators.empty(), "a rule has operators");
  require(input.find(rule.reason) != std::string_view::npos, "the reason is the comment's");
  require(rule.reason.find_first_of("\r\n") == std::string::npos, "the reason is one line");

  std::string plain = "// evomut: ignore [";
  for (const std::string& code : rule.operators) plain += code + ',';
  plain += "] " + rule.reason;
  const IgnoreRule again = accepted([&] { return parse_ignore(plain, "a.cpp:2"); });
  require(again.operators == rule.operators && again.reason == rule.reason,
          "a rule reads back as it is spelt out");
}
