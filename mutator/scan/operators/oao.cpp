// Operator: 20
// Fault: Swap two neighbouring, differing arguments of a call of an overloaded method, where an
//   overload accepts that.
// Groups: class
// Attributes: 1
// Example: `timer.set(hour, minute);` => `timer.set(minute, hour);`
// Killed by: a test in which the two arguments differ, and their order shows.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::oao {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto use = call_at(scene, stmt);
  if (!use || use->arguments.size() < 2 || !use->is_spelt()) return;
  const auto* method = dyn_cast<clang::CXXMethodDecl>(use->target);
  if (method == nullptr || members_named(scene, *method->getParent(), use->name).size() < 2) return;

  const auto& call = cast<clang::CallExpr>(stmt);
  for (unsigned i = 0; i + 1 < use->arguments.size(); ++i) {
    const clang::Expr& left = *call.getArg(i);
    const clang::Expr& right = *call.getArg(i + 1);
    const std::string first = scene.text(left);
    const std::string second = scene.text(right);
    if (first.empty() || second.empty() || first == second) continue;
    Use swapped = *use;
    std::swap(swapped.arguments[i], swapped.arguments[i + 1]);
    const Outcome outcome = retry(scene, swapped);
    if (!outcome || outcome.is_untried(*use)) continue;
    scene.add(
        {.at = {left.getBeginLoc(), right.getEndLoc()},
         .words = fmt::format("swap arguments {} and {} of {}", i + 1, i + 2, words_for(*method)),
         .edits = {replace(left.getSourceRange(), second), replace(right.getSourceRange(), first)},
         .node = &call,
         .becomes = outcome.value});
  }
}

}  // namespace evomut::oao
