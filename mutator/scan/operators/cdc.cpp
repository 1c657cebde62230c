// Operator: 28
// Fault: Delete a user-written default constructor, where it is the only constructor.
// Groups: class declaration
// Attributes: 1
// Example: `struct Timer { Timer() { reset(); } };` => `struct Timer {};`
// Killed by: a test that checks the state of a new object.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"

namespace evomut::cdc {
namespace {

bool does_work(const Scene& scene, const clang::CXXConstructorDecl& constructor) {
  const auto* definition = dyn_cast_or_null<clang::CXXConstructorDecl>(constructor.getDefinition());
  return definition == nullptr ||
         (definition->hasBody() && !does_nothing(scene, *definition->getBody())) ||
         llvm::any_of(definition->inits(), [&](const clang::CXXCtorInitializer* entry) {
           return entry->isWritten() && !restates_default(scene, *entry);
         });
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* constructor = dyn_cast_or_null<clang::CXXConstructorDecl>(declared_method(decl));
  if (constructor == nullptr || !constructor->isDefaultConstructor()) return;
  const clang::CXXRecordDecl& owner = *constructor->getParent();
  for (const clang::NamedDecl* other : owner.lookup(constructor->getDeclName())) {
    if (!other->isImplicit() && !declaresSameEntity(other, constructor)) return;
  }
  Change change = change_to(*constructor);
  change.words = fmt::format("{} gets the compiler's default constructor", words_for(owner));
  change.edits = leave_to_compiler(scene, *constructor);
  const auto unset =
      llvm::find_if(owner.fields(), [](auto* field) { return stays_indeterminate(*field); });
  if (unset != owner.field_end()) change.remark = indeterminate_remark(**unset);

  const bool gets_arguments = llvm::any_of(scene.uses(*constructor), [](const clang::Expr* use) {
    const auto* call = dyn_cast<clang::CXXConstructExpr>(use);
    return call != nullptr && !written_arguments(*call).empty();
  });
  offer(scene, change, *constructor,
        !gets_arguments && !(constructor->isConstexpr() && unset != owner.field_end()) &&
            does_work(scene, *constructor) && can_be_defaulted(scene, *constructor));
}

}  // namespace evomut::cdc
