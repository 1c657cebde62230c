// Operator: 46
// Fault: A returned expression becomes `true` or `false`, `0` or `nullptr`, as its type allows.
// Groups: traditional
// Attributes: 1
// Example: `return items.size();` => `return 0;`
// Killed by: a test that checks the result where it is some other value.

#include "mutator/scan/queries/hierarchy.h"

namespace evomut::rvr {
namespace {

struct Constant {
  std::string text;
  clang::QualType type;
  bool truth;
};

std::vector<Constant> constants_for(clang::QualType type, const clang::ASTContext& ast) {
  if (type->isBooleanType()) return {{"true", ast.BoolTy, true}, {"false", ast.BoolTy, false}};
  if (type->isBuiltinType() && type->isArithmeticType()) return {{"0", ast.IntTy, false}};
  if (type->isPointerType() || type->isMemberPointerType() || is_smart_pointer(type)) {
    return {{"nullptr", ast.NullPtrTy, false}};
  }
  return {};
}

bool is_already(const clang::Expr& value, const Constant& constant, clang::ASTContext& ast) {
  if (value.isValueDependent()) return false;
  bool truth = false;
  return value.getType()->isScalarType() && !value.HasSideEffects(ast) &&
         value.EvaluateAsBooleanCondition(truth, ast) && truth == constant.truth;
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* exit = dyn_cast<clang::ReturnStmt>(&stmt);
  if (exit == nullptr || exit->getRetValue() == nullptr || !scene.is_written(exit->getReturnLoc()))
    return;
  const clang::Expr& value = as_written(*exit->getRetValue());
  if (isa<clang::InitListExpr, clang::CXXConstructExpr>(value)) return;

  const clang::FunctionDecl& function = *scene.function();
  for (const Constant& constant : constants_for(function.getReturnType(), scene.ast())) {
    if (is_already(value, constant, scene.ast()) ||
        (has_deduced_result(function) &&
         !scene.ast().hasSameType(constant.type, function.getReturnType()))) {
      continue;
    }
    scene.add({.at = exit->getSourceRange(),
               .words = "return " + constant.text + " instead of " + scene.text(value),
               .edits = {replace(value.getSourceRange(), constant.text)},
               .node = &value,
               .becomes = Value{constant.type}});
  }
}

}  // namespace evomut::rvr
