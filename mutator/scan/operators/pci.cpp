// Operator: 12
// Fault: Cast the object of a member access to a base whose field or non-virtual method it hides.
// Groups: class
// Attributes: 1
// Example: `oven.shelf()` => `static_cast<Device&>(oven).shelf()`
// Killed by: a test in which the hiding member differs from the hidden one.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::pci {
namespace {

/// Wraps the object. A smart pointer cannot be cast, so what it points to is.
std::vector<Rewrite> cast_object(const clang::MemberExpr& access, const Value& object,
                                 const std::string& base) {
  const clang::Expr* inner = access.getBase()->IgnoreImpCasts();
  const clang::Expr* smart = smart_pointer_of(access);
  const char* const suffix = access.isArrow() && smart == nullptr  ? "*"
                             : object.category == clang::VK_LValue ? "&"
                                                                   : "&&";
  const clang::SourceRange tokens = (smart != nullptr ? smart : inner)->getSourceRange();
  std::vector edits = {
      insert_before(tokens, fmt::format("static_cast<{}{}{}>({}",
                                        object.type.isConstQualified() ? "const " : "", base,
                                        suffix, smart != nullptr ? "*" : "")),
      insert_after(tokens, ")")};
  if (smart != nullptr) edits.push_back(replace(access.getOperatorLoc(), "."));
  return edits;
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* access = dyn_cast<clang::MemberExpr>(&stmt);
  auto use = access != nullptr ? use_at(scene, stmt) : std::nullopt;
  if (!use || use->on_this() || use->qualifier != nullptr || !use->is_spelt() ||
      !scene.is_written(use->target->getLocation()) || use->object_class(scene) == nullptr ||
      isa<clang::ExplicitCastExpr>(access->getBase()->IgnoreParenImpCasts())) {
    return;
  }
  const Value object = *use->object;
  const clang::DeclContext& scope = scope_of(scene, stmt);
  for (const auto* base : all_bases(*use->object_class(scene))) {
    if (!declares(*base, use->name) || !may_upcast(scene, *class_of(object.type), *base, scope)) {
      continue;
    }
    use->object->type = type_like(*base, object.type);
    const Outcome outcome = retry(scene, *use);
    const std::string name = spell(scene, *base, scope);
    if (outcome.fit != Fit::differs || name.empty()) continue;
    scene.add({.at = access->getSourceRange(),
               .words = fmt::format("use {}'s {} instead of {}'s", words_for(*base),
                                    words_for(*use->target), words_for(*class_of(object.type))),
               .edits = cast_object(*access, object, name),
               .node = use->whole,
               .becomes = outcome.value});
  }
}

}  // namespace evomut::pci
