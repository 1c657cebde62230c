// Operator: 1
// Fault: Delete a field that hides an accessible inherited one, with its constructor initialisers.
// Groups: class declaration
// Attributes: 1
// Example: `struct Oven : Device { int uses; };` => `struct Oven : Device {};`
// Killed by: a test that changes the field through one class and reads it through the other.

#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::ihd {

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* field = dyn_cast<clang::FieldDecl>(&decl);
  if (field == nullptr || field->isTemplated() || field->getIdentifier() == nullptr) return;
  const auto& owner = cast<clang::CXXRecordDecl>(*field->getParent());
  const auto* base = base_with(scene, owner, field->getDeclName());
  if (base == nullptr) return;
  const auto* hidden = members_named(scene, *base, field->getDeclName()).front();
  const auto deletion = erase_field(scene, *field);
  if (!isa<clang::FieldDecl>(hidden) || hidden->getAccess() == clang::AS_private || !deletion)
    return;

  Change change = {.at = field->getLocation(),
                   .words = fmt::format("{} no longer has its own {}, and uses {}'s",
                                        words_for(owner), words_for(*field), words_for(*base)),
                   .edits = {*deletion},
                   .changed_class = &owner,
                   .variant = "field"};
  if (!can_do_without(scene, *field)) return scene.veto(change);
  for (const clang::Decl* member : owner.decls()) {
    const auto* declared = dyn_cast_or_null<clang::CXXConstructorDecl>(member->getAsFunction());
    if (declared == nullptr || written_definition(*declared) == nullptr) continue;
    const auto& constructor = cast<clang::CXXConstructorDecl>(*written_definition(*declared));
    for (const clang::CXXCtorInitializer* entry : constructor.inits()) {
      if (!entry->isWritten() || !entry->isMemberInitializer() ||
          entry->getMember()->getDeclName() != field->getDeclName()) {
        continue;
      }
      const auto edits = erase_initialiser(scene, constructor, *entry);
      if (edits.empty()) return scene.veto(change);
      llvm::append_range(change.edits, edits);
    }
  }
  scene.add(change);
}

}  // namespace evomut::ihd
