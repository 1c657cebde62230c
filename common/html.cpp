#include "common/html.h"

#include <boost/algorithm/string/predicate.hpp>

namespace evomut {

// These three can only stand in a string or a pattern, where the escape means the same.
std::string inline_script(std::string_view script) {
  const auto starts_with = [&](std::string_view word) { return boost::istarts_with(script, word); };
  std::string text;
  text.reserve(script.size());
  for (std::size_t at = script.find('<'); at != std::string_view::npos; at = script.find('<')) {
    text += script.substr(0, at);
    script.remove_prefix(at + 1);
    text += starts_with("/script") || starts_with("script") || starts_with("!--") ? "\\u003c" : "<";
  }
  return text += script;
}

}  // namespace evomut
