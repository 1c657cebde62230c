// Operator: 44
// Fault: Delete a statement that is a call or an assignment.
// Groups: traditional
// Attributes: 1
// Example: `cache.clear();` => `;`
// Killed by: a test that checks the statement's effect.

#include "mutator/scan/queries/builtin.h"

namespace evomut::sdl {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* expr = dyn_cast<clang::Expr>(&stmt);
  if (expr == nullptr || as_unary(stmt)) return;
  const auto binary = as_binary(stmt);
  const bool is_assignment = binary && clang::BinaryOperator::isAssignmentOp(binary->opcode);
  if (!(is_assignment || isa<clang::CallExpr>(expr)) || !scene.is_statement(*expr)) return;
  // Where a macro makes the statement, its argument may be used elsewhere too.
  const auto next = scene.token_after(expr->getEndLoc());
  if (!next || next->isNot(clang::tok::semi)) return;
  scene.add({.at = expr->getSourceRange(),
             .words = "delete " + scene.text(*expr),
             .edits = {erase(expr->getSourceRange())},
             .node = expr});
}

}  // namespace evomut::sdl
