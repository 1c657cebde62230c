#include "mutator/scan/queries/code.h"

namespace evomut {
namespace {

llvm::FoldingSetNodeID profile(const Scene& scene, const clang::Stmt& stmt, bool is_canonical) {
  llvm::FoldingSetNodeID id;
  stmt.Profile(id, scene.ast(), is_canonical);
  return id;
}

}  // namespace

bool mentions(const clang::Stmt* stmt, const clang::Decl& decl) {
  return any_part(stmt, [&](const clang::Stmt& part) {
    if (const auto* member = dyn_cast<clang::MemberExpr>(&part)) {
      return declaresSameEntity(member->getMemberDecl(), &decl);
    }
    const auto* reference = dyn_cast<clang::DeclRefExpr>(&part);
    return reference != nullptr && declaresSameEntity(reference->getDecl(), &decl);
  });
}

bool same_code(const Scene& scene, const clang::Stmt* a, const clang::Stmt* b) {
  return a != nullptr && b != nullptr && profile(scene, *a, true) == profile(scene, *b, true);
}

bool same_pure_value(const Scene& scene, const clang::Expr& a, const clang::Expr& b) {
  return !a.HasSideEffects(scene.ast()) && profile(scene, a, false) == profile(scene, b, false);
}

bool same_result(const Scene& scene, const clang::Expr& a, const clang::Expr& b) {
  const auto constant = [&](const clang::Expr& expr) {
    clang::Expr::EvalResult result;
    const bool known = !expr.isValueDependent() && expr.getType()->isScalarType() &&
                       expr.EvaluateAsRValue(result, scene.ast()) && !result.HasSideEffects;
    return known ? result.Val.getAsString(scene.ast(), expr.getType()) : "";
  };
  const std::string value = constant(a);
  return (!value.empty() && value == constant(b)) ||
         same_code(scene, a.IgnoreUnlessSpelledInSource(), b.IgnoreUnlessSpelledInSource());
}

bool does_nothing(const Scene& scene, const clang::Stmt& stmt) {
  if (const auto* expr = dyn_cast<clang::Expr>(&stmt)) {
    return !expr->isInstantiationDependent() && !expr->HasSideEffects(scene.ast());
  }
  return isa<clang::NullStmt, clang::CompoundStmt, clang::DoStmt>(stmt) &&
         llvm::all_of(stmt.children(),
                      [&](const auto* part) { return does_nothing(scene, *part); });
}

}  // namespace evomut
