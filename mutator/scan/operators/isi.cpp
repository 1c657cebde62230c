// Operator: 4
// Fault: Add `Base::` to a member of `this` that the class hides or overrides, unless the base's is
//   pure.
// Groups: class
// Attributes: 1
// Example: `return hours * watts();` => `return hours * Device::watts();`
// Killed by: a test of the caller, on an object whose two versions of the member differ.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::isi {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  auto use = use_at(scene, stmt);
  if (!use || !use->on_this() || use->written_qualifier() || !use->is_spelt()) return;
  const auto* heir = use->object_class(scene);
  if (heir == nullptr || !declares(*heir, use->name)) return;
  for (const auto* base : direct_bases(*heir)) {
    use->qualifier = base;
    const Outcome outcome = retry(scene, *use);
    const std::string name = outcome ? spell(scene, *base, scope_of(scene, stmt)) : "";
    if (outcome.fit != Fit::differs || name.empty() || is_pure(*outcome.target)) continue;
    scene.add({.at = use->name_location(),
               .words = fmt::format("use {}'s {} instead of {}'s", words_for(*base),
                                    words_for(*use->target), words_for(*heir)),
               .edits = {insert_before(use->name_location(), name + "::")},
               .node = use->whole,
               .becomes = outcome.value});
  }
}

}  // namespace evomut::isi
