// Operator: 18
// Fault: Delete one overload of a method, where its calls can resolve to another.
// Groups: class declaration
// Attributes: 1
// Example: `void wait(int seconds); void wait(double seconds);` => `void wait(int seconds);`
// Killed by: a test that calls this overload with an argument that the other one treats
//   differently.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::omd {
namespace {

/// Whether the two differ only in `const` or in moving, as pairs that do the same job do.
bool are_twins(const Scene& scene, const clang::CXXMethodDecl& a, const clang::CXXMethodDecl& b) {
  if (!llvm::equal(a.parameters(), b.parameters(), [&](const auto* x, const auto* y) {
        return scene.ast().hasSameUnqualifiedType(x->getType().getNonReferenceType(),
                                                  y->getType().getNonReferenceType());
      })) {
    return false;
  }
  return !same_parameters(a, b) || !scene.ast().hasSameType(a.getReturnType(), b.getReturnType()) ||
         mentions(a.getBody(), b) || mentions(b.getBody(), a) ||
         (a.hasBody() && b.hasBody() && scene.text(*a.getBody()) == scene.text(*b.getBody()));
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* method = declared_method(decl);
  if (method == nullptr || isa<clang::CXXConstructorDecl>(method) || method->isPureVirtual() ||
      method->size_overridden_methods() > 0 || method->getOverloadedOperator() == clang::OO_Equal ||
      method->getParent()->lookup(method->getDeclName()).isSingleResult()) {
    return;
  }
  Use typical = call_like(scene, *method, method->getNumParams());
  typical.deleted = method;
  const bool valid =
      resolve(scene, typical, *method) && can_do_without(scene, *method) &&
      llvm::none_of(overloads_of(*method),
                    [&](const auto* other) { return are_twins(scene, *method, *other); }) &&
      llvm::none_of(scene.derived(*method->getParent()), [&](const auto* heir) {
        return method->isVirtual() && method->getCorrespondingMethodDeclaredInClass(heir);
      });
  Change change = change_to(*method);
  change.words = fmt::format("{} no longer has the overload {}", words_for(*method->getParent()),
                             signature_of(*method));
  change.edits = erase_function(scene, *method);
  offer(scene, change, *method, valid);
}

}  // namespace evomut::omd
