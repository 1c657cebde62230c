// Operator: 10
// Fault: Make a method virtual, where a derived class's method would then override it.
// Groups: class declaration
// Attributes: 1
// Example: `int shelf() const;` => `virtual int shelf() const;`
// Killed by: a test that calls the method on a derived object through a pointer or reference to the
//   base.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::pvi {
namespace {

bool can_be_virtual(const Scene& scene, const clang::CXXMethodDecl& method) {
  return method.getDeclaredReturnType()->getContainedAutoType() == nullptr &&
         (!method.isConstexpr() || scene.ast().getLangOpts().CPlusPlus20);
}

bool can_override(const Scene& scene, const clang::CXXMethodDecl& hider,
                  const clang::CXXMethodDecl& method) {
  return !hider.isStatic() && !hider.isDeleted() && can_be_virtual(scene, hider) &&
         holds(scene, [&] {
           return !scene.sema().CheckOverridingFunctionReturnType(&hider, &method) &&
                  !scene.sema().CheckOverridingFunctionExceptionSpec(&hider, &method);
         });
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* method = declared_method(decl);
  if (method == nullptr || method->isVirtual() || method->isStatic() ||
      isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(method) ||
      method->getOverloadedOperator() == clang::OO_Equal || !can_be_virtual(scene, *method)) {
    return;
  }
  Change change = change_to(*method);
  change.words =
      fmt::format("{}::{} becomes virtual", words_for(*method->getParent()), words_for(*method));
  bool matters = false;
  for (const auto* heir : scene.derived(*method->getParent())) {
    for (const clang::NamedDecl* member : heir->lookup(method->getDeclName())) {
      const auto* hider = dyn_cast<clang::CXXMethodDecl>(member);
      if (hider == nullptr || hider->isTemplated() || !same_parameters(*hider, *method)) continue;
      if (!hider->isStatic() && (hider->getMethodQualifiers() != method->getMethodQualifiers() ||
                                 hider->getRefQualifier() != method->getRefQualifier())) {
        continue;
      }
      if (!can_override(scene, *hider, *method)) return scene.veto(change);
      matters = matters || !same_code(scene, hider->getBody(), method->getBody());
    }
  }
  if (!matters) return scene.support(change);
  change.edits = {insert_specifier(scene, first_written(*method), "virtual ")};
  scene.add(change);
}

}  // namespace evomut::pvi
