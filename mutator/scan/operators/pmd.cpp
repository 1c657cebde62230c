// Operator: 14
// Fault: Declare a pointer, reference or smart pointer field with a base type, where a use then
//   selects another member.
// Groups: class declaration
// Attributes: 1
// Example: `const Oven* last;` => `const Device* last;`
// Killed by: a test in which a member used through the field differs from the one that it hides.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/retyping.h"

namespace evomut::pmd {

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* field = dyn_cast<clang::FieldDecl>(&decl);
  if (field == nullptr || field->isTemplated()) return;
  const auto& owner = cast<clang::CXXRecordDecl>(*field->getParent());
  const auto options = widenings(scene, *field, field->getLocation());
  if (options.empty() || llvm::any_of(owner.fields(), [&](const clang::FieldDecl* other) {
        return other != field && other->getBeginLoc() == field->getBeginLoc();
      })) {
    return;
  }
  for (const Widening& option : options) {
    const Change change = {
        .at = field->getLocation(),
        .words = fmt::format("{} sees its {} as a {}", words_for(owner), words_for(*field),
                             words_for(*option.base)),
        .edits = {replace(class_tokens(field->getTypeSourceInfo()), option.name)},
        .changed_class = &owner};
    offer(scene, change, option);
  }
}

}  // namespace evomut::pmd
