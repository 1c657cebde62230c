// Operator: 40
// Fault: Delete a `!`.
// Groups: traditional
// Attributes: 1
// Example: `if (!done) retry();` => `if (done) retry();`
// Killed by: any test whose outcome depends on the negated value.

#include "mutator/scan/queries/builtin.h"
#include "mutator/scan/queries/trial.h"
#include "mutator/scan/scanner/context.h"

namespace evomut::cod {
namespace {

/// Whether the operand can stand where its negation does.
bool fits_without(const Unary& negation, const Scene& scene) {
  const clang::Expr& operand = *negation.operand;
  if (operand.isTypeDependent() || operand.getType()->isBooleanType()) return true;
  const Node& node = *scene.node(*negation.expr);
  if (is_condition(node)) {
    return scene.attempt([&] {
      return scene.sema().PerformContextuallyConvertToBool(const_cast<clang::Expr*>(&operand));
    }) != nullptr;
  }
  return braced_type(node).isNull() &&
         converts(scene, value_of(operand), outermost(node).expr()->getType());
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto negation = as_unary(stmt);
  if (!negation || negation->opcode != clang::UO_LNot || !scene.is_written(negation->token)) return;
  if (!fits_without(*negation, scene)) return;
  scene.add({.at = negation->token,
             .words = "delete !",
             .edits = {erase(negation->token)},
             .node = negation->expr,
             .becomes = value_of(*negation->operand)});
}

}  // namespace evomut::cod
