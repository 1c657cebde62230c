// Operator: 30
// Fault: Replace a user-written copy constructor, or copy assignment, with `= default`.
// Groups: class declaration
// Attributes: 1
// Example: `Tray(const Tray& other) : items(clone(other.items)) {}` => `Tray(const Tray& other) =
//   default;`
// Killed by: a test that copies an object, then changes or destroys one of the two and checks the
//   other.

#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/memberwise.h"

namespace evomut::cca {
namespace {

/// `= default` needs the usual signature, which copy-and-swap does not have.
std::vector<Rewrite> default_copy(const Scene& scene, const clang::CXXMethodDecl& method) {
  const bool usual = method.getNumParams() == 1 &&
                     method.getParamDecl(0)->getType()->isReferenceType() &&
                     (isa<clang::CXXConstructorDecl>(method) ||
                      scene.ast().hasSameType(method.getReturnType(),
                                              method.getFunctionObjectParameterReferenceType()));
  if (usual) return default_function(scene, method);
  if (isa<clang::CXXConstructorDecl>(method)) return {};
  return redeclare_function(
      scene, method,
      fmt::format("{0}& operator=(const {0}&) = default;", words_for(*method.getParent())));
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* method = declared_method(decl);
  const auto* constructor = dyn_cast_or_null<clang::CXXConstructorDecl>(method);
  if (method == nullptr || !(constructor != nullptr ? constructor->isCopyConstructor()
                                                    : method->isCopyAssignmentOperator())) {
    return;
  }
  Change change = change_to(*method);
  change.words = fmt::format("{} gets the compiler's copy {}", words_for(*method->getParent()),
                             constructor != nullptr ? "constructor" : "assignment");
  change.edits = default_copy(scene, *method);
  offer(scene, change, *method, !is_memberwise(scene, *method) && can_be_defaulted(scene, *method));
}

}  // namespace evomut::cca
