// Operator: 13
// Fault: Change a cast's class to another base of the operand's class or, for `dynamic_cast`, to
//   any relative that fits the use.
// Groups: class
// Attributes: 1
// Example: `dynamic_cast<Oven*>(device)` => `dynamic_cast<Kettle*>(device)`
// Killed by: a test with an object for which the two classes give different members, or only one
//   cast succeeds.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/retyping.h"
#include "mutator/scan/queries/scope.h"

namespace evomut::pcc {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(&stmt);
  if (conversion == nullptr || isa<clang::CXXReinterpretCastExpr>(stmt) ||
      in_template(scene, stmt)) {
    return;
  }
  const clang::QualType written = conversion->getTypeAsWritten();
  const clang::Expr& operand = *conversion->getSubExprAsWritten();
  const auto* from = class_behind(operand.getType());
  const auto* to = class_of(written->getPointeeType());
  if (from == nullptr || to == nullptr) return;
  const clang::SourceRange tokens = class_tokens(conversion->getTypeInfoAsWritten());
  if (tokens.isInvalid()) return;

  const bool checked = isa<clang::CXXDynamicCastExpr>(stmt) && !from->isDerivedFrom(to);
  auto relatives = all_bases(*from);
  if (isa<clang::CXXDynamicCastExpr>(stmt)) {
    llvm::append_range(relatives, visible_heirs(scene, *from, stmt.getBeginLoc()));
    llvm::append_range(relatives, all_bases(*to));
  }
  const clang::DeclContext& scope = scope_of(scene, stmt);
  for (const auto* other : relatives) {
    const bool upwards = from->isDerivedFrom(other);
    if (other == to || other == from || (upwards && !may_upcast(scene, *from, *other, scope)))
      continue;
    const auto value = recast(scene, *conversion, value_of(operand), pointing_to(*other, written));
    const Fit result = value ? fit(scene, *conversion, *value) : Fit::no;
    const std::string name = spell(scene, *other, scope);
    // Between two casts that cannot fail, only the choice of a member makes a difference.
    if (result == Fit::no || (result == Fit::same && upwards && !checked) || name.empty()) continue;
    scene.add({.at = tokens,
               .words = fmt::format("cast to {} instead of {}", words_for(*other), words_for(*to)),
               .edits = {replace(tokens, name)},
               .node = conversion,
               .becomes = value});
  }
}

}  // namespace evomut::pcc
