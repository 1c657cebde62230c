// Operator: 8
// Fault: Delete a base initialiser that has arguments, where the base has an accessible default
//   constructor.
// Groups: class declaration
// Attributes: 1
// Example: `Oven(int watts) : Device(watts) {}` => `Oven(int watts) {}`
// Killed by: a test that builds the derived class, and checks the state that it hands to its base.

#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"

namespace evomut::ipc {

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* constructor = defined_constructor(decl);
  if (constructor == nullptr) return;
  for (const clang::CXXCtorInitializer* entry : constructor->inits()) {
    if (!entry->isWritten() || !entry->isBaseInitializer()) continue;
    const clang::QualType type(entry->getBaseClass(), 0);
    // Only the most derived class initialises a virtual base.
    if (entry->isBaseVirtual() && constructor->getParent()->isAbstract()) continue;
    const auto* call = dyn_cast<clang::CXXConstructExpr>(entry->getInit()->IgnoreImplicit());
    if ((call != nullptr && written_arguments(*call).empty()) || restates_default(scene, *entry)) {
      continue;
    }
    const clang::CXXBaseSpecifier base({}, false, true, clang::AS_public,
                                       scene.ast().getTrivialTypeSourceInfo(type), {});
    const auto* fallback =
        constructor_for(scene, clang::InitializedEntity::InitializeBase(scene.ast(), &base, false),
                        {}, *constructor);
    if (fallback == nullptr || (constructor->isConstexpr() && !fallback->isConstexpr())) continue;
    remove_initialiser(
        scene, *constructor, *entry,
        fmt::format("{} builds its {} with the default constructor",
                    words_for(*constructor->getParent()), words_for(*fallback->getParent())));
  }
}

}  // namespace evomut::ipc
