// Operator: 9
// Fault: Take a qualified member from another direct base that has one of that name.
// Groups: class
// Attributes: 1
// Example: `return Radio::volume();` => `return Alarm::volume();`
// Killed by: a test in which the two bases' members differ.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::imr {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  auto use = use_at(scene, stmt);
  if (!use || use->qualifier == nullptr) return;
  const auto* heir = use->object_class(scene);
  const clang::CXXRecordDecl& named = *use->qualifier;
  if (heir == nullptr || !heir->isDerivedFrom(&named)) return;
  if (!use->object && use->target->isCXXInstanceMember()) return;  // A pointer to a member.

  for (const auto* base : direct_bases(*heir)) {
    if (base == &named || base->isDerivedFrom(&named)) continue;
    use->qualifier = base;
    const Outcome outcome = retry(scene, *use);
    const std::string name = outcome ? spell(scene, *base, scope_of(scene, stmt)) : "";
    if (name.empty() || is_pure(*outcome.target)) continue;
    // A member of a shared base is the same by either path.
    if (outcome.target == use->target &&
        (!outcome.target->isCXXInstanceMember() ||
         heir->isVirtuallyDerivedFrom(cast<clang::CXXRecordDecl>(use->target->getDeclContext())))) {
      continue;
    }
    const clang::SourceRange qualifier = use->written_qualifier().getSourceRange();
    scene.add({.at = {qualifier.getBegin(), use->name_location()},
               .words = fmt::format("use {}'s {} instead of {}'s", words_for(*base),
                                    words_for(*use->target), words_for(named)),
               .edits = {replace(qualifier, name + "::")},
               .node = use->whole,
               .becomes = outcome.value});
  }
}

}  // namespace evomut::imr
