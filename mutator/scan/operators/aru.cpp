// Operator: 32
// Fault: Unary `-` becomes `+`, and the reverse.
// Groups: traditional
// Attributes: 1
// Example: `balance = -debt;` => `balance = +debt;`
// Killed by: a test that checks the sign of a result that is not zero.

#include "mutator/scan/queries/builtin.h"

namespace evomut::aru {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto sign = as_unary(stmt);
  if (!sign || (sign->opcode != clang::UO_Minus && sign->opcode != clang::UO_Plus)) return;
  const bool is_minus = sign->opcode == clang::UO_Minus;
  const Change change =
      with_unary({.at = sign->token,
                  .words = is_minus ? "replace - with +" : "replace + with -",
                  .edits = {replace(sign->token, is_minus ? "+" : "-")},
                  .node = sign->expr},
                 is_minus ? clang::UO_Plus : clang::UO_Minus, *sign->operand, scene);
  if (!change.is_invalid) scene.add(change);
}

}  // namespace evomut::aru
