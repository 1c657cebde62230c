// Operator: 29
// Fault: Delete a user-written destructor whose body is not empty. A virtual one becomes `=
//   default`.
// Groups: class declaration
// Attributes: 1
// Example: `struct Lock { ~Lock() { release(); } };` => `struct Lock {};`
// Killed by: a test that checks what an object releases when it dies, or that runs under a leak
//   checker.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"

namespace evomut::cdd {

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* destructor = dyn_cast_or_null<clang::CXXDestructorDecl>(declared_method(decl));
  if (destructor == nullptr) return;
  const clang::Stmt* body = first_written(*destructor).getBody();
  Change change = change_to(*destructor);
  change.words = fmt::format("{} no longer runs its body", words_for(*destructor));
  change.edits = leave_to_compiler(scene, *destructor);
  offer(scene, change, *destructor,
        (body == nullptr || !does_nothing(scene, *body)) && can_be_defaulted(scene, *destructor));
}

}  // namespace evomut::cdd
