#include "mutator/scan/scanner/values.h"

#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

clang::QualType promoted(clang::QualType type, const clang::ASTContext& ast) {
  return ast.isPromotableIntegerType(type) ? ast.getPromotedIntegerType(type) : type;
}

/// Whether it can be an arm of ?: in parentheses, whatever the other arm is.
bool can_be_arm(const Node& node) {
  const clang::Expr& expr = *node.expr();
  const clang::QualType type = expr.getType();
  if (expr.isTypeDependent() || expr.hasPlaceholderType() || type->isFunctionType() ||
      expr.getObjectKind() != clang::OK_Ordinary || expr.getSourceBitField() != nullptr ||
      (type->isArrayType() && expr.isPRValue()) || (node.holds & Node::lasting_temporary) != 0) {
    return false;
  }
  // Each copy of a lambda has a type of its own.
  const clang::CXXRecordDecl* record = type->getAsCXXRecordDecl();
  return (node.holds & Node::lambda) == 0 || type->isBuiltinType() ||
         (record && !record->isLambda() && !isa<clang::ClassTemplateSpecializationDecl>(record));
}

bool is_decltype_auto(clang::QualType declared) {
  const clang::AutoType* deduced = declared.isNull() ? nullptr : declared->getContainedAutoType();
  return deduced != nullptr && deduced->isDecltypeAuto();
}

/// Whether what takes the expression treats a bare name differently from one in parentheses.
bool minds_bare_names(const Node& node) {
  const Node& around = *outermost(node).parent;
  const auto* address = around.as<clang::UnaryOperator>();
  if (address != nullptr) return address->getOpcode() == clang::UO_AddrOf;

  clang::QualType declared;
  if (const auto* variable = around.as<clang::VarDecl>()) {
    if (const auto* written = variable->getTypeSourceInfo()) declared = written->getType();
  } else if (around.as<clang::ReturnStmt>() || around.as<clang::CXXThrowExpr>()) {
    // A local object would be copied rather than moved.
    if (node.expr()->isGLValue() && node.expr()->getType()->isRecordType()) return true;
    if (node.function != nullptr) declared = node.function->getDeclaredReturnType();
  }
  return is_decltype_auto(declared);
}

/// Whether it initialises something whose type is spelt out as an arithmetic one.
bool initialises_number(const Node& node) {
  const Node& around = *outermost(node).parent;
  const auto* initialised = around.as<clang::DeclaratorDecl>();
  if (initialised == nullptr || initialised->getTypeSourceInfo() == nullptr) return false;
  return isa<clang::CXXConstructorDecl>(initialised) ||
         (initialised->getType()->isArithmeticType() &&
          initialised->getTypeSourceInfo()->getType()->getContainedAutoType() == nullptr);
}

bool has_one_meaning(const clang::CallExpr& call) {
  const clang::FunctionDecl* callee = call.getDirectCallee();
  return callee != nullptr && !isa<clang::CXXOperatorCallExpr>(call) &&
         callee->getPrimaryTemplate() == nullptr &&
         callee->getDeclContext()
             ->getRedeclContext()
             ->lookup(callee->getDeclName())
             .isSingleResult();
}

/// Whether the type of `outer` is the same for any type of this operand that compiles.
bool ignores_operand_type(const clang::Expr& outer, const clang::Expr& inner) {
  const auto is_inner = [&](const clang::Expr* operand) { return &as_written(*operand) == &inner; };
  if (const auto* binary = dyn_cast<clang::BinaryOperator>(&outer)) {
    return binary->isComparisonOp() || binary->isLogicalOp() ||
           ((binary->isAssignmentOp() || binary->isShiftOp()) && is_inner(binary->getRHS()));
  }
  if (const auto* unary = dyn_cast<clang::UnaryOperator>(&outer)) {
    return unary->getOpcode() == clang::UO_LNot;
  }
  if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&outer)) {
    return is_inner(choice->getCond());
  }
  if (const auto* subscript = dyn_cast<clang::ArraySubscriptExpr>(&outer)) {
    return is_inner(subscript->getIdx());
  }
  if (const auto* call = dyn_cast<clang::CallExpr>(&outer)) {
    return !is_inner(call->getCallee()) && has_one_meaning(*call);
  }
  return isa<clang::ExplicitCastExpr, clang::CXXTemporaryObjectExpr, clang::CXXNewExpr>(outer);
}

}  // namespace

bool can_choose_between(const Node& node, Value edited, const clang::ASTContext& ast) {
  const clang::Expr& expr = *node.expr();
  if (!can_be_arm(node) || edited.type.isNull()) return false;
  const bool is_name = isa<clang::DeclRefExpr, clang::MemberExpr>(expr);
  if (ast.hasSameType(expr.getType(), edited.type) && expr.getValueKind() == edited.category) {
    return !is_name || !minds_bare_names(node);
  }
  if (!expr.getType()->isScalarType() || !is_read(node) || minds_bare_names(node)) return false;
  return ast.hasSameUnqualifiedType(expr.getType(), edited.type) ||
         (ast.hasSameUnqualifiedType(promoted(expr.getType(), ast), edited.type) &&
          outermost(node).expr()->getType()->isArithmeticType() && initialises_number(node));
}

bool changes_deduction(const clang::FunctionDecl& function, const clang::Expr& returned,
                       Value edited, const clang::ASTContext& ast) {
  if (edited.type.isNull() || returned.isTypeDependent() || !has_deduced_result(function))
    return false;
  return !ast.hasSameUnqualifiedType(edited.type, returned.getType()) ||
         (is_decltype_auto(function.getDeclaredReturnType()) && returned.isGLValue());
}

std::optional<Value> value_after(const clang::Expr& outer, const clang::Expr& inner,
                                 const std::optional<Value>& edited, const clang::ASTContext& ast) {
  if (isa<clang::ParenExpr>(outer)) return edited;
  if (outer.isTypeDependent()) return std::nullopt;
  const bool is_known = edited && !edited->type.isNull();
  const bool same_type = is_known && ast.hasSameType(inner.getType(), edited->type);
  const bool same_promoted =
      is_known && isa<clang::BinaryOperator, clang::UnaryOperator>(outer) && outer.isPRValue() &&
      outer.getType()->isArithmeticType() && !inner.refersToBitField() &&
      ast.hasSameUnqualifiedType(promoted(inner.getType(), ast), promoted(edited->type, ast));
  if ((same_type && inner.getValueKind() == edited->category) || same_promoted ||
      ignores_operand_type(outer, inner)) {
    return value_of(outer);
  }
  return std::nullopt;
}

}  // namespace evomut
