// Operator: 7
// Fault: Make a base's own calls of an overridden, non-pure method miss the overrider, as renaming
//   it would.
// Groups: class declaration
// Attributes: 1
// Example: `int Device::cost() { return 2 * watts(); }` => `int Device::cost() { return 2 *
//   Device::watts(); }`
// Killed by: a test that calls the base's other methods on a derived object, and sees the
//   overrider's effect.

#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/use.h"

namespace evomut::ior {

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* method = declared_method(decl);
  if (method == nullptr || !method->isVirtual() || method->isPureVirtual() ||
      isa<clang::CXXDestructorDecl>(method)) {
    return;
  }
  const clang::CXXRecordDecl& base = *method->getParent();
  Change change = change_to(*method);
  change.words = fmt::format("{}'s own calls of {} no longer reach an overrider", words_for(base),
                             words_for(*method));
  for (const Use& use : uses_of(scene, *method)) {
    const auto* caller = dyn_cast<clang::CXXMethodDecl>(&scope_of(scene, *use.whole));
    if (caller == nullptr || caller->getParent() != &base || !use.is_call() || !use.is_spelt() ||
        use.qualifier != nullptr || !scene.is_written(use.name_location())) {
      continue;
    }
    // While an object is built or destroyed, its calls reach no overrider anyway.
    if (use.on_this() && isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(caller)) continue;
    change.edits.push_back(insert_before(use.name_location(), words_for(base) + "::"));
    change.changed_function = caller;
  }
  const bool overridden = llvm::any_of(scene.derived(base), [&](const auto* heir) {
    return method->getCorrespondingMethodDeclaredInClass(heir) != nullptr;
  });
  if (overridden) {
    scene.add(change);
  } else {
    scene.support(change);
  }
}

}  // namespace evomut::ior
