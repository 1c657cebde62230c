#include "mutator/scan/queries/receiver.h"

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut {

std::optional<FieldCall> field_call_at(const Scene& scene, const clang::Stmt& stmt) {
  if (!isa<clang::CXXMemberCallExpr>(stmt)) return {};
  const auto call = call_at(scene, stmt);
  if (!call || !call->is_spelt()) return {};
  const auto* access = dyn_cast<clang::MemberExpr>(call->reference);
  if (access == nullptr) return {};
  const clang::Expr* smart = smart_pointer_of(*access);
  const auto field =
      use_at(scene, smart != nullptr ? *smart : *access->getBase()->IgnoreImpCasts());
  const auto* receiver = call->object_class(scene);
  if (!field || !isa<clang::FieldDecl>(field->target) || field->qualifier != nullptr ||
      receiver == nullptr || field->object_class(scene) == nullptr ||
      in_initialiser_list(scene, stmt)) {
    return {};
  }
  return FieldCall{*call, *field, receiver};
}

void call_on_other_fields(Scene& scene, const FieldCall& site,
                          llvm::function_ref<bool(const clang::CXXRecordDecl&)> wanted) {
  const auto& access = cast<clang::MemberExpr>(*site.call.reference);
  const clang::CXXRecordDecl& owner = *site.field.object_class(scene);
  auto homes = all_bases(owner);
  homes.push_back(&owner);
  for (const auto* home : homes) {
    for (const clang::FieldDecl* other : home->fields()) {
      if (other == site.field.target || other->getIdentifier() == nullptr ||
          !scene.is_written(other->getLocation()) || other->getType()->isArithmeticType()) {
        continue;
      }
      Use field = site.field;
      field.name = other->getDeclName();
      const Outcome found = resolve(scene, field, scope_of(scene, access));
      if (!found || found.target != other) continue;

      const auto is_wanted = [&](Value object) {
        return class_of(object.type) != nullptr && wanted(*class_of(object.type));
      };
      const bool arrow = !is_wanted(found.value);
      Use call = site.call;
      call.object = arrow ? behind_arrow(scene, found.value) : found.value;
      if (!call.object || !is_wanted(*call.object)) continue;
      const Outcome outcome = retry(scene, call);
      if (!outcome) continue;

      const bool hidden = field.is_bare() && local_named(scene, access, field.name) != nullptr;
      const std::string name = other->getNameAsString();
      std::vector edits = {replace(field.name_location(), hidden ? "this->" + name : name)};
      if (arrow != access.isArrow()) {
        edits.push_back(replace(access.getOperatorLoc(), arrow ? "->" : "."));
      }
      scene.add({.at = field.name_location(),
                 .words = fmt::format("call {} on {} instead of {}", words_for(*call.target), name,
                                      words_for(*field.target)),
                 .edits = std::move(edits),
                 .node = call.whole,
                 .becomes = outcome.value});
    }
  }
}

}  // namespace evomut
