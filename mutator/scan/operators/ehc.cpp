// Operator: 23
// Fault: Replace a handler's body with `throw;`, unless that would leave a `noexcept` function.
// Groups: class
// Attributes: 1
// Example: `catch (const Jam&) { retry(); }` => `catch (const Jam&) { throw; }`
// Killed by: a test that makes the `try` block throw this exception.

#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/scope.h"

namespace evomut::ehc {
namespace {

bool may_escape(const Scene& scene, const clang::CXXCatchStmt& handler) {
  const clang::FunctionDecl* function = scene.function();
  if (function == nullptr) return false;
  const bool sealed = isa<clang::CXXDestructorDecl>(function) &&
                      function->getExceptionSpecSourceRange().isInvalid();
  if (!sealed && !function->getType()->castAs<clang::FunctionProtoType>()->isNothrow()) return true;
  // An outer `try` of the same function may still catch it.
  return any_part(function->getBody(), [&](const clang::Stmt& part) {
    const auto* outer = dyn_cast<clang::CXXTryStmt>(&part);
    return outer != nullptr &&
           any_part(outer->getTryBlock(), [&](const auto& inner) { return &inner == &handler; });
  });
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* handler = dyn_cast<clang::CXXCatchStmt>(&stmt);
  if (handler == nullptr || !may_escape(scene, *handler)) return;
  const auto& block = cast<clang::CompoundStmt>(*handler->getHandlerBlock());
  const auto* first = dyn_cast_or_null<clang::CXXThrowExpr>(block.body_front());
  if (first != nullptr && first->getSubExpr() == nullptr) return;
  scene.add({.at = {handler->getCatchLoc(), block.getLBracLoc()},
             .words = fmt::format("rethrow {} instead of handling it", caught_by(scene, *handler)),
             .edits = {replace_block(scene, block, "throw;")},
             .node = &block});
}

}  // namespace evomut::ehc
