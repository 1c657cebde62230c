#include "mutator/suite/pattern.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <utility>

#include "common/error.h"

namespace evomut {
namespace {

std::string literal(char byte) {
  return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte));
}

/// Takes what follows a `[`, up to its `]`. CMake knows no escapes and no named classes in a set,
/// and starts a range at whatever stands before the dash, even the end of another range.
std::string take_set(std::string_view& rest) {
  std::string set = "[";
  if (rest.starts_with('^')) {
    set += '^';
    rest.remove_prefix(1);
  }
  for (std::size_t at = 0; at < rest.size(); ++at) {
    if (at > 0 && rest[at] == ']') {
      rest.remove_prefix(at + 1);
      return set + ']';
    }
    if (at > 0 && rest[at] == '-' && at + 1 < rest.size() && rest[at + 1] != ']') {
      set += literal(rest[at - 1]) + '-' + literal(rest[at + 1]);
      ++at;
    } else {
      set += literal(rest[at]);
    }
  }
  rest = {};
  return set;
}

/// What is malformed for CMake stays malformed for RE2.
std::string translate_cmake(std::string_view rest) {
  constexpr std::string_view repeats = "*+?";
  constexpr std::string_view others = "^$.|)";
  std::string expression = "(?s)";
  while (!rest.empty()) {
    const char byte = rest.front();
    rest.remove_prefix(1);
    if (byte == '[') {
      expression += take_set(rest);
    } else if (byte == '(') {
      expression += "(?:";
    } else if (byte == '\\' && !rest.empty()) {
      expression += literal(rest.front());
      rest.remove_prefix(1);
    } else if (repeats.find(byte) != std::string_view::npos) {
      expression += byte;
      if (rest.starts_with('?')) expression += '*';  // CMake has no lazy repeats.
    } else if (byte == '\\' || others.find(byte) != std::string_view::npos) {
      expression += byte;
    } else {
      expression += literal(byte);
    }
  }
  return expression;
}

}  // namespace

Pattern::Pattern(std::string text, const std::string& expression, std::string_view origin)
    : text_(std::move(text)) {
  RE2::Options options(RE2::Latin1);
  options.set_log_errors(false);
  compiled_ = std::make_shared<const RE2>(expression, options);
  if (!compiled_->ok()) {
    // What follows the colon quotes the expression, which may be our translation.
    const std::string& error = compiled_->error();
    throw Error(Exit::usage,
                fmt::format("{}: '{}' is not a regular expression ({}); put a backslash before "
                            "each special character that stands for itself",
                            origin, text_, error.substr(0, error.find(':'))));
  }
}

Pattern Pattern::re2(const std::string& text, std::string_view origin) {
  return {text, text, origin};
}

Pattern Pattern::cmake(const std::string& text, std::string_view origin) {
  return {text, translate_cmake(text), origin};
}

bool Pattern::found_in(std::string_view bytes) const {
  return RE2::PartialMatch({bytes.data(), bytes.size()}, *compiled_);
}

std::optional<std::string_view> Pattern::capture(std::string_view bytes) const {
  // Matching alone is many times cheaper than capturing.
  if (!found_in(bytes)) return std::nullopt;
  re2::StringPiece group;
  if (!RE2::PartialMatch({bytes.data(), bytes.size()}, *compiled_, &group)) return bytes;
  return std::string_view(group.data(), group.size());
}

}  // namespace evomut
