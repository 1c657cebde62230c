// Operator: 3
// Fault: Drop `Base::` where the class hides or overrides that member, except in that overrider
//   itself.
// Groups: class
// Attributes: 1
// Example: `return Device::watts();` => `return watts();`
// Killed by: a test of the caller, on an object whose two versions of the member differ.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::isd {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  auto use = use_at(scene, stmt);
  if (!use || use->qualifier == nullptr) return;
  const auto* heir = use->object_class(scene);
  if (heir == nullptr || !heir->isDerivedFrom(use->qualifier) || !declares(*heir, use->name))
    return;
  if (use->is_bare() && local_named(scene, stmt, use->name) != nullptr) return;
  if (!use->object && use->target->isCXXInstanceMember()) return;  // A pointer to a member.

  const clang::CXXRecordDecl& base = *use->qualifier;
  use->qualifier = heir;
  const Outcome outcome = retry(scene, *use);
  if (outcome.fit != Fit::differs || is_around(scene, *outcome.target, stmt)) return;
  const clang::SourceRange qualifier = use->written_qualifier().getSourceRange();
  scene.add({.at = {qualifier.getBegin(), use->name_location()},
             .words = fmt::format("use {}'s {} instead of {}'s", words_for(*heir),
                                  words_for(*use->target), words_for(base)),
             .edits = {erase(qualifier)},
             .node = use->whole,
             .becomes = outcome.value});
}

}  // namespace evomut::isd
