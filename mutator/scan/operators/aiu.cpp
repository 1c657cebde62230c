// Operator: 34
// Fault: Negate a read of a numeric variable.
// Groups: traditional noisy
// Attributes: 1
// Example: `return offset + length;` => `return -offset + length;`
// Killed by: a test in which the variable is not zero, and that checks the result.

#include "mutator/scan/queries/builtin.h"
#include "mutator/scan/scanner/context.h"

namespace evomut::aiu {
namespace {

/// Whether all that matters is if the value is zero.
bool is_tested_for_zero(const clang::Expr& read, const Scene& scene) {
  if (outermost(*scene.node(read)).expr()->getType()->isBooleanType()) return true;
  const auto* comparison = dyn_cast_or_null<clang::BinaryOperator>(scene.written_parent(read));
  if (comparison == nullptr || !comparison->isEqualityOp()) return false;
  return llvm::any_of(comparison->children(), [](const clang::Stmt* side) {
    const auto* literal =
        dyn_cast<clang::IntegerLiteral>(cast<clang::Expr>(side)->IgnoreParenImpCasts());
    return literal != nullptr && literal->getValue().isZero();
  });
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const clang::Expr* read = as_numeric_read(stmt, scene);
  if (read == nullptr || is_tested_for_zero(*read, scene)) return;
  // Negation makes an int of a char or a short, which braces would not take back.
  if (scene.ast().isPromotableIntegerType(read->getType()) &&
      !braced_type(*scene.node(stmt)).isNull())
    return;
  const Change change = with_unary({.at = read->getSourceRange(),
                                    .words = "negate " + scene.text(*read),
                                    .edits = {insert_before(read->getSourceRange(), "-")},
                                    .node = read},
                                   clang::UO_Minus, *read, scene);
  if (!change.is_invalid) scene.add(change);
}

}  // namespace evomut::aiu
