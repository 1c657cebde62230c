#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/mutant/edit.h"
#include "mutator/mutant/site.h"

namespace evomut {

/// OPERATOR:LOCATION:ATTRIBUTE:FILE
struct MutantId {
  std::string op;
  int location = 0;
  int attribute = 0;
  std::string file;
  auto operator<=>(const MutantId&) const = default;
};

std::string to_string(const MutantId& id);

/// Takes the operator in any case. Empty unless the text has the form of an ID.
std::optional<MutantId> parse_id(std::string_view text);

/// Counts from 1. A column counts bytes, less a BOM.
struct Position {
  int line = 0;
  int column = 0;
  auto operator<=>(const Position&) const = default;
};

struct Mutant {
  /// What the scan can tell without a build.
  enum class Known {
    nothing,
    invalid,     ///< A variant that cannot compile. Searches count it; reports leave it out.
    equivalent,  ///< Proven to change nothing. The reason is in `remark`.
    suppressed,  ///< By an ignore comment, whose reason is in `remark`.
  };

  MutantId id;
  std::vector<Edit> edits;  ///< By file and offset. They do not overlap.
  Span span;                ///< The code in id.file that a report points at.
  Position start;           ///< Of the span.
  Position end;
  std::string change;       ///< In words, on one line: "replace < with <=".
  std::string remark;       ///< What else a reader should know, if anything.
  std::string function;     ///< The qualified name of the function or class around it, if any.
  std::string fingerprint;  ///< Unique in the project, and unchanged by edits elsewhere.
  Known known = Known::nothing;

  /// Empty if the mutant needs a build of its own.
  std::optional<Site> site;

  /// For a site with operands: an integer that the original or the mutant divides by. It is one of
  /// the operands, or a constant.
  std::optional<Span> divisor;

  /// For a lookup: the element that it edits.
  std::optional<Element> element;

  /// For a mutant without a site: the class or constant that it changes, such that only translation
  /// units that use this can be affected. Empty if any that includes an edited file may be.
  std::string changed_name;

  /// Whether some translation unit emits the code that it edits. If so, unchanged object code
  /// proves it equivalent.
  bool emitted = true;
};

}  // namespace evomut
