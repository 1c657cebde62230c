#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "mutator/mutant/mutant.h"

namespace evomut {

/// What follows "evomut: ignore" in a comment, if it says that. The comment has its `//` or `/*`.
std::optional<std::string_view> ignore_text(std::string_view comment);

struct IgnoreRule {
  std::set<std::string> operators;
  std::string reason;
};

/// Reads an ignore comment: operators, if any, then the reason. Codes may stand bare; groups need
/// brackets, since a reason may start with "all". Throws Error, starting with `where`.
IgnoreRule parse_ignore(std::string_view comment, const std::string& where);

/// Marks the mutants that start in the span. False if there are none.
bool suppress(std::span<Mutant> mutants, Span span, const IgnoreRule& rule);

}  // namespace evomut
