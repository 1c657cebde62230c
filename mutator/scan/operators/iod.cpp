// Operator: 5
// Fault: Delete an overriding method, other than a destructor, unless the inherited one is pure.
// Groups: class declaration
// Attributes: 1
// Example: `struct Oven : Device { int watts() override; };` => `struct Oven : Device {};`
// Killed by: a test that calls the method on the derived class, and checks what only the overrider
//   does.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::iod {
namespace {

/// Whether the overrider only calls or repeats the inherited method.
bool adds_nothing(const Scene& scene, const clang::CXXMethodDecl& method,
                  const clang::CXXMethodDecl& inherited) {
  const clang::FunctionDecl* definition = method.getDefinition();
  if (definition == nullptr) return false;
  const auto call = only_call_in(scene, *definition);
  return same_code(scene, method.getBody(), inherited.getBody()) ||
         (call && call->on_this() && declaresSameEntity(call->target, &inherited) &&
          call->arguments.size() == method.getNumParams() && passes_on(*call, *definition));
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* method = declared_method(decl);
  if (method == nullptr || method->size_overridden_methods() == 0 || method->isPureVirtual() ||
      isa<clang::CXXDestructorDecl>(method)) {
    return;
  }
  const bool replaceable = llvm::none_of(method->overridden_methods(), [&](const auto* inherited) {
    return inherited->isPureVirtual() || adds_nothing(scene, *method, *inherited);
  });
  Change change = change_to(*method);
  change.words =
      fmt::format("{} no longer overrides {}", words_for(*method->getParent()),
                  overloads_of(*method).empty() ? words_for(*method) : signature_of(*method));
  change.edits = erase_function(scene, *method);
  offer(scene, change, *method, replaceable && can_do_without(scene, *method));
}

}  // namespace evomut::iod
