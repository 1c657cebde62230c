#include "mutator/schemata/conditionals.h"

#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <string>

namespace evomut {

std::vector<std::uint32_t> after_conditionals(std::string_view source) {
  // Comments, numbers and literals are matched only so that nothing in them is taken for more.
  static const RE2 token(
      R"re((?ms)^[ \t]*#[ \t]*(e)(?:lse|lif|ndif)(?:/\*.*?\*/|//[^\n]*|\\\r?\n|[^\n])*\n)re"
      R"re(|//(?:\\\r?\n|[^\n])*|/\*.*?\*/|\b(?:u8|[uUL])?R"([^\s()\\]{0,16})(\()|\b\d[\w.']*)re"
      R"re(|"(?:\\\r?\n|\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')re",
      RE2::Latin1);
  std::vector<std::uint32_t> starts;
  const re2::StringPiece text(source.data(), source.size());
  std::array<re2::StringPiece, 4> match;
  std::size_t next = 0;
  while (token.Match(text, next, text.size(), RE2::UNANCHORED, match.data(), match.size())) {
    next = match[0].data() + match[0].size() - text.data();
    if (!match[1].empty()) starts.push_back(next);
    if (!match[3].empty()) {
      const std::string closing = ")" + std::string(match[2]) + "\"";
      next = std::min(source.find(closing, next), source.size() - closing.size()) + closing.size();
    }
  }
  return starts;
}

}  // namespace evomut
