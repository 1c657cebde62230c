// Operator: 40
// Fault: Delete a `!`.
// Groups: traditional
// Attributes: 1
// Example: `if (!done) retry();` => `if (done) retry();`
// Killed by: any test whose outcome depends on the negated value.

#include "mutator/scan/scanner/scene.h"

namespace evomut::cod {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* negation = dyn_cast<clang::UnaryOperator>(&stmt);
  if (negation == nullptr || negation->getOpcode() != clang::UO_LNot) return;
  scene.add({.at = negation->getOperatorLoc(),
             .words = "delete !",
             .edits = {erase(negation->getOperatorLoc())},
             .node = negation,
             .becomes = value_of(*negation->getSubExpr()->IgnoreUnlessSpelledInSource())});
}

}  // namespace evomut::cod
