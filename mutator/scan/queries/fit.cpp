#include "mutator/scan/queries/fit.h"

#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

bool holds_value(clang::QualType type, const llvm::APSInt& value, const clang::ASTContext& ast) {
  if (type.isNull() || type->isDependentType() || !type->isIntegralOrEnumerationType()) return true;
  llvm::APSInt converted = value.extOrTrunc(ast.getIntWidth(type));
  converted.setIsSigned(type->isSignedIntegerOrEnumerationType());
  return llvm::APSInt::isSameValue(converted, value);
}

bool is_other_case(const llvm::APSInt& value, const Node& label, const clang::ASTContext& ast) {
  const Node* around = &label;
  while (!around->as<clang::SwitchStmt>()) around = around->parent;
  for (const clang::SwitchCase* other = around->as<clang::SwitchStmt>()->getSwitchCaseList();
       other != nullptr; other = other->getNextSwitchCase()) {
    const auto* valued = dyn_cast<clang::CaseStmt>(other);
    if (valued && valued != label.stmt && !valued->getLHS()->isValueDependent() &&
        llvm::APSInt::isSameValue(valued->getLHS()->EvaluateKnownConstInt(ast), value)) {
      return true;
    }
  }
  return false;
}

bool is_array_size(const Node& node) {
  const auto* declared = node.parent->as<clang::DeclaratorDecl>();
  if (!node.in_type || declared == nullptr || !declared->getTypeSourceInfo()) return false;
  for (clang::TypeLoc type = declared->getTypeSourceInfo()->getTypeLoc(); type;
       type = type.getNextTypeLoc()) {
    const auto array = type.getAs<clang::ArrayTypeLoc>();
    if (array && array.getSizeExpr() == node.stmt) return true;
  }
  return false;
}

}  // namespace

bool constant_fits(const clang::Expr& edited, const clang::Expr& original, const Scene& scene) {
  const Node& outer = outermost(*scene.node(original));
  const clang::QualType braced = braced_type(outer);
  const auto* label = outer.parent->as<clang::CaseStmt>();
  const bool is_case = label != nullptr && label->getLHS() == outer.stmt;
  const auto* variable = outer.parent->as<clang::VarDecl>();
  const bool must_be_constant = is_case || outer.parent->as<clang::EnumConstantDecl>() ||
                                outer.in_type || (variable && variable->isConstexpr());
  const clang::ASTContext& ast = scene.ast();
  if ((braced.isNull() && !must_be_constant) || original.isValueDependent() ||
      edited.isValueDependent() || !original.isIntegerConstantExpr(ast)) {
    return true;
  }

  const auto value = edited.getIntegerConstantExpr(ast);
  if (!value) return !must_be_constant;
  if (is_array_size(outer)) return !value->isNegative();
  if (is_case && is_other_case(*value, *outer.parent, ast)) return false;
  return holds_value(is_case ? outer.expr()->getType() : braced, *value, ast);
}

}  // namespace evomut
