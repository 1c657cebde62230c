// Operator: 39
// Fault: Negate the condition of an `if`, a loop or a `?:`.
// Groups: traditional
// Attributes: 1
// Example: `if (ready) start();` => `if (!(ready)) start();`
// Killed by: any test whose outcome depends on the branch.

#include "mutator/scan/scanner/scene.h"

namespace evomut::coi {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const clang::Expr* tested = condition_of(stmt);
  if (tested == nullptr || implicit_condition(stmt) != nullptr) return;
  const auto* choice = dyn_cast<clang::ConditionalOperator>(&stmt);
  if (!scene.is_written(choice != nullptr ? choice->getQuestionLoc() : stmt.getBeginLoc())) return;

  const clang::Expr& condition = as_written(*tested);
  const clang::SourceRange range = condition.getSourceRange();
  // A condition that is all macro is known by the token after it.
  const auto next = scene.token_after(range.getEnd());
  const bool is_written = scene.is_written(range.getBegin()) || scene.is_written(range.getEnd());
  scene.add({.at = {range.getBegin(), is_written || !next ? range.getEnd() : next->getLocation()},
             .words = "negate the condition " + scene.text(range),
             .edits = {insert_before(range, "!("), insert_after(range, ")")},
             .node = &condition,
             .becomes = Value{scene.ast().BoolTy}});
}

}  // namespace evomut::coi
