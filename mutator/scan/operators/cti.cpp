// Operator: 26
// Fault: Add `this->` where a parameter or local variable hides a field.
// Groups: class
// Attributes: 1
// Example: `this->size = size;` => `this->size = this->size;`
// Killed by: a test in which the field and the variable differ.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::cti {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* reference = dyn_cast<clang::DeclRefExpr>(&stmt);
  const auto* local = reference ? dyn_cast<clang::VarDecl>(reference->getDecl()) : nullptr;
  if (local == nullptr || !local->isLocalVarDeclOrParm() || local->isImplicit() ||
      in_template(scene, stmt) || isa_and_nonnull<clang::LambdaExpr>(scene.written_parent(stmt))) {
    return;
  }
  const auto self = this_object(scene, stmt);
  if (!self) return;
  const auto members = members_named(scene, *class_of(self->type), local->getDeclName());
  const auto* field = members.empty() ? nullptr : dyn_cast<clang::FieldDecl>(members.front());
  // In an initialiser list the field has no value yet, or has just got this one.
  if (field == nullptr || in_initialiser_list(scene, stmt)) return;
  const Outcome outcome =
      resolve(scene, {.target = field, .object = self, .name = field->getDeclName()},
              scope_of(scene, stmt));
  if (!outcome || fit(scene, *reference, outcome.value) == Fit::no) return;
  scene.add({.at = reference->getLocation(),
             .words = fmt::format("use the field {} instead of the local one", words_for(*field)),
             .edits = {insert_before(reference->getLocation(), "this->")},
             .node = reference,
             .becomes = outcome.value});
}

}  // namespace evomut::cti
