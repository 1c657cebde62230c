// Operator: 36
// Fault: Delete a `++` or `--`.
// Groups: traditional
// Attributes: 1
// Example: `++retries;` => `retries;`
// Killed by: a test that checks the count, or that needs a second round.

#include "mutator/scan/queries/builtin.h"

namespace evomut::ads {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto step = as_unary(stmt);
  if (!step || !clang::UnaryOperator::isIncrementDecrementOp(step->opcode)) return;
  scene.add({.at = step->token,
             .words = "delete " + clang::UnaryOperator::getOpcodeStr(step->opcode).str(),
             .edits = {erase(step->token)},
             .node = step->expr,
             .becomes = value_of(*step->operand)});
}

}  // namespace evomut::ads
