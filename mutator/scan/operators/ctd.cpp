// Operator: 25
// Fault: Delete `this->` where a parameter or local variable of that name fits the use.
// Groups: class
// Attributes: 1
// Example: `this->size = size;` => `size = size;`
// Killed by: a test in which the field and the variable differ, or that reads the field afterwards.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::ctd {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* access = dyn_cast<clang::MemberExpr>(&stmt);
  if (access == nullptr || access->isImplicitAccess() || access->hasQualifier() ||
      !isa<clang::CXXThisExpr>(access->getBase()->IgnoreImpCasts()) ||
      !isa<clang::FieldDecl>(access->getMemberDecl()) || in_template(scene, stmt)) {
    return;
  }
  const auto* local = local_named(scene, stmt, access->getMemberDecl()->getDeclName());
  if (local == nullptr) return;
  Value value = {local->getType().getNonReferenceType(), clang::VK_LValue};
  if (const auto* lambda = dyn_cast_or_null<clang::CXXMethodDecl>(scene.function());
      lambda != nullptr && local->getDeclContext() != lambda) {
    const clang::LambdaCaptureDefault capture = lambda->getParent()->getLambdaCaptureDefault();
    if (capture == clang::LCD_None) return;
    if (capture == clang::LCD_ByCopy && lambda->isConst()) value.type.addConst();
  }
  if (fit(scene, *access, value) == Fit::no) return;
  scene.add({.at = access->getSourceRange(),
             .words = fmt::format("use the local {} instead of the field", words_for(*local)),
             .edits = {erase(clang::SourceRange(access->getBeginLoc(), access->getOperatorLoc()))},
             .node = access,
             .becomes = value});
}

}  // namespace evomut::ctd
