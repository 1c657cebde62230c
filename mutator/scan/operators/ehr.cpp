// Operator: 24
// Fault: Remove one handler of a `try` that has several.
// Groups: class
// Attributes: 1
// Example: `catch (const Jam&) { retry(); } catch (...) { stop(); }` => `catch (...) { stop(); }`
// Killed by: a test that throws this exception, and checks what only this handler does.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/scope.h"

namespace evomut::ehr {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* attempt = dyn_cast<clang::CXXTryStmt>(&stmt);
  if (attempt == nullptr || attempt->getNumHandlers() < 2) return;
  const unsigned count = attempt->getNumHandlers();
  const clang::CXXCatchStmt& last = *attempt->getHandler(count - 1);
  for (unsigned i = 0; i < count; ++i) {
    const clang::CXXCatchStmt& handler = *attempt->getHandler(i);
    if (i + 2 == count && last.getExceptionDecl() == nullptr &&
        same_code(scene, handler.getHandlerBlock(), last.getHandlerBlock())) {
      continue;
    }
    scene.add({.at = {handler.getCatchLoc(), handler.getHandlerBlock()->getBeginLoc()},
               .words = fmt::format("remove the handler of {}", caught_by(scene, handler)),
               .edits = {erase_lines(scene, handler.getSourceRange())},
               .node = attempt,
               .variant = "handler"});
  }
}

}  // namespace evomut::ehr
