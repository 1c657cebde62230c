#include "mutator/scan/scanner/operands.h"

#include "mutator/scan/scanner/constants.h"
#include "mutator/scan/scanner/context.h"
#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

bool is_assignment(const clang::Stmt& stmt) {
  const auto* binary = dyn_cast<clang::BinaryOperator>(&stmt);
  const auto* unary = dyn_cast<clang::UnaryOperator>(&stmt);
  return (binary && binary->isAssignmentOp()) || (unary && unary->isIncrementDecrementOp());
}

bool is_effect(const clang::Stmt& stmt) {
  if (const auto* call = dyn_cast<clang::CallExpr>(&stmt)) {
    const clang::FunctionDecl* callee = call->getDirectCallee();
    const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(callee);
    return callee == nullptr ||
           !((method && method->isConst()) || callee->isConstexpr() ||
             callee->hasAttr<clang::PureAttr>() || callee->hasAttr<clang::ConstAttr>());
  }
  if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(&stmt)) {
    return !construction->getConstructor()->isTrivial();
  }
  return is_assignment(stmt) || isa<clang::CXXNewExpr, clang::CXXDeleteExpr, clang::CXXThrowExpr,
                                    clang::StmtExpr, clang::VAArgExpr, clang::AtomicExpr>(stmt);
}

bool is_volatile(const clang::Stmt& stmt) {
  const auto* expr = dyn_cast<clang::Expr>(&stmt);
  return expr != nullptr && expr->getType().isVolatileQualified();
}

/// Whether it is a local variable that no call can change, since nothing else refers to it.
bool is_private_variable(const clang::Expr& expr, const Node& near, const Tree& tree) {
  const auto* variable = dyn_cast_or_null<clang::VarDecl>(referent(*expr.IgnoreParens()));
  if (!variable || !variable->hasLocalStorage() || variable->getType()->isReferenceType()) {
    return false;
  }
  return llvm::all_of(tree.uses(*variable), [&](const clang::Expr* use) {
    const Node& node = *tree.find(*use, near);
    const Node& around = *outermost(node).parent;
    return node.function == near.function &&
           (is_read(node) || (around.stmt && is_assignment(*around.stmt) &&
                              (is_discarded(around) || is_read(around))));
  });
}

bool is_fixed(const clang::Expr& expr, const clang::ASTContext& ast) {
  if (!expr.isValueDependent()) return is_constant(expr, ast);
  return isa<clang::UnaryExprOrTypeTraitExpr>(expr) ||
         isa_and_nonnull<clang::NonTypeTemplateParmDecl>(referent(expr));
}

bool is_probed(const clang::BinaryOperator& binary) {
  return !binary.isTypeDependent() && !binary.containsUnexpandedParameterPack() &&
         binary.getOperatorLoc().isFileID() && binary.getOpcode() != clang::BO_Cmp &&
         (binary.isMultiplicativeOp() || binary.isAdditiveOp() || binary.isShiftOp() ||
          binary.isComparisonOp() || binary.isBitwiseOp()) &&
         !any_part(&binary, is_volatile);
}

}  // namespace

std::vector<Operand> probe_operands(const Node& node, const clang::ASTContext& ast,
                                    const Source& source, const Tree& tree) {
  const auto* binary = node.as<clang::BinaryOperator>();
  if (binary == nullptr || !node.in_body || !is_probed(*binary) ||
      (node.holds & (Node::destructor | Node::suspension | Node::label)) != 0 ||
      // A pointer into a temporary would outlive it.
      ((node.holds & Node::temporary) != 0 && binary->getType()->isPointerType()) ||
      in_constexpr_function(node, source)) {
    return {};
  }

  std::vector<Operand> operands;
  const std::array sides = {&as_written(*binary->getLHS()), &as_written(*binary->getRHS())};
  for (const clang::Expr* side : sides) {
    const clang::QualType type = side->getType();
    const auto place = source.outside_macros(side->getSourceRange());
    if (!place || !(type->isScalarType() || type->isArrayType()) || type->isAnyComplexType()) {
      return {};
    }
    if (is_fixed(*side, ast)) continue;
    operands.push_back({place->span, side->getSourceBitField() && !type->isEnumeralType()});
  }

  const auto disturbs = [&](const clang::Expr& first, const clang::Expr& second) {
    return any_part(&first, is_effect) &&
           (any_part(&first, is_assignment) || !is_private_variable(second, node, tree));
  };
  if (operands.size() == 2 && (disturbs(*sides[0], *sides[1]) || disturbs(*sides[1], *sides[0]))) {
    return {};
  }
  return operands;
}

}  // namespace evomut
