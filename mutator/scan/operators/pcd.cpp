// Operator: 11
// Fault: Delete a cast between related classes, where the expression then selects another member or
//   overload.
// Groups: class
// Attributes: 1
// Example: `static_cast<Device&>(oven).shelf()` => `oven.shelf()`
// Killed by: a test in which the member that the cast selects differs from the one that it avoids.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::pcd {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(&stmt);
  if (conversion == nullptr || in_template(scene, stmt)) return;
  const clang::Expr& operand = *conversion->getSubExprAsWritten();
  const auto* from = class_behind(operand.getType());
  const auto* to = class_behind(conversion->getType());
  if (from == nullptr || to == nullptr || (!from->isDerivedFrom(to) && !to->isDerivedFrom(from))) {
    return;
  }
  const std::string text = scene.text(operand);
  if (text.empty() || isa<clang::InitListExpr, clang::CXXConstructExpr>(operand) ||
      fit(scene, *conversion, value_of(operand)) != Fit::differs) {
    return;
  }
  const bool binds = isa<clang::CStyleCastExpr>(conversion) ||
                     isa<clang::DeclRefExpr, clang::MemberExpr, clang::CXXThisExpr,
                         clang::ParenExpr, clang::CXXMemberCallExpr>(operand);
  scene.add(
      {.at = conversion->getSourceRange(),
       .words = fmt::format("delete the cast from {} to {}", words_for(*from), words_for(*to)),
       .edits = {replace(conversion->getSourceRange(), binds ? text : "(" + text + ")")},
       .node = conversion,
       .becomes = value_of(operand)});
}

}  // namespace evomut::pcd
