// Operator: 2
// Fault: Redeclare an inherited field that the class uses, with its default initialiser or else
//   `{}`.
// Groups: class declaration
// Attributes: 1
// Example: `struct Oven : Device {};` => `struct Oven : Device { int uses{}; };`
// Killed by: a test in which a value that the base class sets reaches the derived class, or the
//   reverse.

#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/use.h"

namespace evomut::ihi {
namespace {

bool is_used_by(const Scene& scene, const clang::FieldDecl& field,
                const clang::CXXRecordDecl& heir) {
  return llvm::any_of(uses_of(scene, field), [&](const Use& use) {
    return use.object && use.qualifier == nullptr && use.object_class(scene) == &heir &&
           heir.Encloses(&scope_of(scene, *use.whole));
  });
}

/// The field's declaration, as `heir` can write it. Empty if it cannot be initialised.
std::string redeclaration(const Scene& scene, const clang::FieldDecl& field,
                          const clang::CXXRecordDecl& heir) {
  const auto& base = cast<clang::CXXRecordDecl>(*field.getParent());
  const bool shares_names =
      base.getTemplateInstantiationPattern() == nullptr && base.getParent()->Encloses(&heir);
  std::string initialiser = shares_names ? default_initialiser(scene, field) : "";
  if (initialiser.empty()) {
    const auto* type = class_of(field.getType());
    if ((type == nullptr || !type->isAggregate()) && !has_default(scene, field.getType(), heir)) {
      return "";
    }
    initialiser = "{}";
  }
  std::string text = field.isMutable() ? "mutable " : "";
  llvm::raw_string_ostream out(text);
  if (shares_names && !field.getType()->hasUnnamedOrLocalType()) {
    field.getType().print(out, scene.ast().getPrintingPolicy(), field.getName());
  } else {
    const auto* through = base_with(scene, heir, field.getDeclName());
    out << fmt::format("decltype({0}::{1}) {1}", spell(scene, through ? *through : base, heir),
                       words_for(field));
  }
  return text + initialiser + ";";
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* heir = dyn_cast<clang::CXXRecordDecl>(&decl);
  if (heir == nullptr || !heir->isThisDeclarationADefinition() || heir->isTemplated()) return;
  for (const auto* base : all_bases(*heir)) {
    for (const clang::FieldDecl* field : base->fields()) {
      if (field->getType()->isReferenceType() || field->getAccess() == clang::AS_private ||
          field->getIdentifier() == nullptr || !heir->lookup(field->getDeclName()).empty()) {
        continue;
      }
      Change change = {.at = written_class(*heir).getLocation(),
                       .words = fmt::format("{} has its own {}, which hides {}'s", words_for(*heir),
                                            words_for(*field), words_for(*base)),
                       .changed_class = heir,
                       .variant = words_for(*field)};
      const std::string text =
          is_used_by(scene, *field, *heir) ? redeclaration(scene, *field, *heir) : "";
      if (text.empty()) {
        scene.support(change);
      } else {
        // Public, since the base and its friends may name it through the derived class.
        change.edits = {append_public_member(scene, *heir, text)};
        scene.add(change);
      }
    }
  }
}

}  // namespace evomut::ihi
