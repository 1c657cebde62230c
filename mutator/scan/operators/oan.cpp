// Operator: 19
// Fault: Drop a call's last argument, where an overload or a default accepts the rest.
// Groups: class
// Attributes: 1
// Example: `timer.set(hour, minute);` => `timer.set(hour);`
// Killed by: a test in which the last argument matters.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::oan {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  auto use = call_at(scene, stmt);
  if (!use || use->arguments.empty() || !use->is_spelt()) return;
  const auto& call = cast<clang::CallExpr>(stmt);
  const auto& callee = cast<clang::FunctionDecl>(*use->target);
  const auto index = static_cast<unsigned>(use->arguments.size() - 1);
  if (index >= callee.getNumParams() || callee.getBuiltinID() != 0) return;

  const clang::Expr& last = *call.getArg(index);
  use->arguments.pop_back();
  const Outcome outcome = retry(scene, *use);
  if (!outcome || outcome.is_untried(*use)) return;
  if (declaresSameEntity(outcome.target, &callee)) {
    const clang::Expr* fallback =
        cast<clang::FunctionDecl>(outcome.target)->getParamDecl(index)->getInit();
    if (fallback != nullptr && same_result(scene, *fallback, last)) return;
  } else if (is_around(scene, *outcome.target, stmt) && (use->on_this() || !use->object)) {
    return;  // Endless recursion tells nothing about the tests.
  }

  clang::SourceRange tokens = last.getSourceRange();
  if (index > 0) {
    const auto comma = scene.token_after(call.getArg(index - 1)->getEndLoc());
    if (!comma || comma->isNot(clang::tok::comma)) return;
    tokens.setBegin(comma->getLocation());
  }
  scene.add({.at = last.getSourceRange(),
             .words = fmt::format("call {} without its last argument", words_for(callee)),
             .edits = {erase(tokens)},
             .node = &call,
             .becomes = outcome.value});
}

}  // namespace evomut::oan
