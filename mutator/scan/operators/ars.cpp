// Operator: 33
// Fault: `++` and `--` swap; prefix and postfix swap.
// Groups: traditional
// Attributes: 2
// Example: `slots[next++] = item;` => `slots[++next] = item;`
// Killed by: a test that checks the counter afterwards, and the value that the expression gave.

#include "mutator/scan/queries/builtin.h"
#include "mutator/scan/queries/equivalence.h"
#include "mutator/scan/scanner/context.h"

namespace evomut::ars {
namespace {

using clang::UnaryOperator;

clang::UnaryOperatorKind step_of(bool up, bool is_postfix) {
  return UnaryOperator::getOverloadedOpcode(up ? clang::OO_PlusPlus : clang::OO_MinusMinus,
                                            is_postfix);
}

/// Whether a postfix operator, such as `->` or `[]`, follows the expression.
bool has_suffix(const clang::Expr& expr, const Scene& scene) {
  const auto next = scene.token_after(expr.getEndLoc());
  return next && next->isOneOf(clang::tok::arrow, clang::tok::period, clang::tok::l_square,
                               clang::tok::l_paren, clang::tok::plusplus, clang::tok::minusminus);
}

/// Whether a built-in operator changes the expression, or takes its address.
bool needs_lvalue(const clang::Expr& expr, const Scene& scene) {
  return isa_and_nonnull<UnaryOperator, clang::BinaryOperator>(scene.written_parent(expr)) &&
         expr.isLValue() && expr.getType()->isScalarType() && !expr.isTypeDependent() &&
         outermost(*scene.node(expr)).expr()->isLValue() && !scene.is_discarded(expr) &&
         !cast<clang::Expr>(scene.written_parent(expr))->isTypeDependent();
}

Change moved(const Unary& step, const std::string& sign, Scene& scene) {
  const bool is_postfix = UnaryOperator::isPostfix(step.opcode);
  const clang::SourceRange operand = step.operand->getSourceRange();
  const auto inner = as_unary(*step.operand);
  const bool wraps = is_postfix ? has_suffix(*step.expr, scene)
                                : (inner && !UnaryOperator::isPostfix(inner->opcode)) ||
                                      isa<clang::CStyleCastExpr>(step.operand);
  const std::string open = wraps ? "(" : "";
  const std::string close = wraps ? ")" : "";
  Change change{.at = step.token,
                .words = "make " + sign + (is_postfix ? " prefix" : " postfix"),
                .node = step.expr,
                .attribute = 2};
  if (is_postfix) {
    change.edits = {insert_before(operand, open + sign), replace(step.token, close)};
  } else {
    change.edits = {replace(step.token, open), insert_after(operand, close + sign)};
  }
  change.proof = proof_of_moved_step(step, scene);
  change.is_invalid = needs_lvalue(*step.expr, scene);
  return with_unary(change, step_of(sign == "++", !is_postfix), *step.operand, scene);
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto step = as_unary(stmt);
  if (!step || !UnaryOperator::isIncrementDecrementOp(step->opcode)) return;
  const bool up = UnaryOperator::isIncrementOp(step->opcode);
  const std::string sign = up ? "++" : "--";
  const std::string opposite = up ? "--" : "++";
  scene.add(with_unary({.at = step->token,
                        .words = "replace " + sign + " with " + opposite,
                        .edits = {replace(step->token, opposite)},
                        .node = step->expr},
                       step_of(!up, UnaryOperator::isPostfix(step->opcode)), *step->operand,
                       scene));
  scene.add(moved(*step, sign, scene));
}

}  // namespace evomut::ars
