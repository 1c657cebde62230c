#include "mutator/scan/ignore.h"

#include <strings.h>

#include <algorithm>
#include <cctype>
#include <vector>

#include "common/error.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

/// It looks like a space, and some keyboards type it by a slip.
constexpr std::string_view no_break_space = "\xC2\xA0";

/// Takes these letters, and no-break spaces, from the start of the text.
void skip(std::string_view& text, std::string_view letters) {
  while (true) {
    text.remove_prefix(std::min(text.find_first_not_of(letters), text.size()));
    if (!text.starts_with(no_break_space)) return;
    text.remove_prefix(no_break_space.size());
  }
}

std::string_view first_word(std::string_view text) {
  const auto* end = std::ranges::find_if_not(text, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter >= 0x80;
  });
  const std::string_view letters(text.data(), end);
  return letters.substr(0, letters.find(no_break_space));
}

/// Takes the word from the start of the text, if it is there in any case.
bool take(std::string_view& text, std::string_view word) {
  const std::string_view first = first_word(text);
  if (first.size() != word.size() || strncasecmp(first.data(), word.data(), word.size()) != 0) {
    return false;
  }
  text.remove_prefix(word.size());
  return true;
}

std::vector<std::string> take_operators(std::string_view& text) {
  std::vector<std::string> names;
  if (text.starts_with('[')) {
    for (skip(text, "[ \t"); !first_word(text).empty(); skip(text, ", \t")) {
      text.remove_prefix(names.emplace_back(first_word(text)).size());
    }
    skip(text, "]");
    return names;
  }
  const auto take_code = [&](const OperatorInfo& info) {
    if (!take(text, info.code)) return false;
    names.emplace_back(info.code);
    return true;
  };
  while (std::ranges::any_of(catalogue(), take_code)) skip(text, ", \t");
  return names;
}

}  // namespace

std::optional<std::string_view> ignore_text(std::string_view comment) {
  if (comment.starts_with("/*") && comment.ends_with("*/")) comment.remove_suffix(2);
  skip(comment, "/*!< \t\r\n");
  if (!take(comment, "evomut")) return std::nullopt;
  skip(comment, ": \t");
  if (!take(comment, "ignore")) return std::nullopt;
  skip(comment, " \t");
  return comment;
}

IgnoreRule parse_ignore(std::string_view comment, const std::string& where) {
  std::string_view text = ignore_text(comment).value_or("");
  std::vector<std::string> names = take_operators(text);
  if (names.empty()) names = {"all"};
  skip(text, ":- \t");
  text = text.substr(0, text.find_first_of("\r\n"));
  try {
    return {expand_operators(names), std::string(text.substr(0, text.find_last_not_of(" \t") + 1))};
  } catch (const Error& error) {
    throw Error(error.status(), where + ": " + error.what());
  }
}

bool suppress(std::span<Mutant> mutants, Span span, const IgnoreRule& rule) {
  bool covers_one = false;
  for (Mutant& mutant : mutants) {
    if (mutant.span.begin < span.begin || mutant.span.begin >= span.end ||
        !rule.operators.contains(mutant.id.op)) {
      continue;
    }
    covers_one = true;
    if (mutant.known != Mutant::Known::nothing) continue;
    mutant.known = Mutant::Known::suppressed;
    mutant.remark = rule.reason;
  }
  return covers_one;
}

}  // namespace evomut
