#pragma once

#include <optional>
#include <vector>

#include "mutator/mutant/edit.h"

namespace evomut {

/// An operand that a switch may evaluate first, once, into a variable: `auto v = (operand)`.
struct Operand {
  Span span;
  bool promote = false;  ///< A bit-field: `auto v = +(operand)`.
  auto operator<=>(const Operand&) const = default;
};

/// The smallest piece of source that holds all of a mutant's edits, and that can stand twice, once
/// edited and once not, with the choice made at run time, and mean the same as each would alone.
/// It never lies in a macro's arguments. Two sites of a file are nested or apart.
struct Site {
  enum class Kind {
    statement,   ///< `{ if (on) { EDITED } else { ORIGINAL } }`. The span includes the `;`.
    discarded,   ///< `(on ? (void)(EDITED) : (void)(ORIGINAL))`
    condition,   ///< `(on ? static_cast<bool>(EDITED) : static_cast<bool>(ORIGINAL))`
    expression,  ///< `(on ? (EDITED) : (ORIGINAL))`: same type and value category.
    lookup,      ///< `table[i]`, the only use of a table. The edits lie in an element of that.
  };
  Span span;
  Kind kind = Kind::expression;

  /// If not empty, the expression becomes `({ auto v = (operand); ...; on ? EDITED : ORIGINAL; })`
  /// with variables for the operands, and both must then be scalar and free of side effects: the
  /// probe run computes both, to see whether they differ. No edit lies inside an operand.
  std::vector<Operand> operands;

  Span table;                 ///< Of a lookup: the table's name.
  bool in_constexpr = false;  ///< The compiler may try to evaluate it, so `on` must allow that.
  bool knows_line = false;    ///< It may use its line number, as in a macro or source_location.
  auto operator<=>(const Site&) const = default;
};

/// A literal in a table.
struct Element {
  Span span;
  std::uint32_t index = 0;  ///< Among all the table's elements, whatever its dimensions.
};

/// Where the body of a loop starts. `if (step) {} else ` goes there, to count its rounds.
struct Loop {
  std::uint32_t body = 0;
  bool in_constexpr = false;
  auto operator<=>(const Loop&) const = default;
};

}  // namespace evomut
