// Operator: 22
// Fault: Call the method on another field, of a different class that shares the base which first
//   declares it.
// Groups: class
// Attributes: 1
// Example: `oven.start();` => `kettle.start();`
// Killed by: a test that checks each of the two fields after the call, or gives them different
//   states before it.

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/receiver.h"

namespace evomut::mci {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto site = field_call_at(scene, stmt);
  if (!site) return;
  const auto& method = cast<clang::CXXMethodDecl>(*site->call.target);
  const auto inherited = overridden_by(method);
  const clang::CXXRecordDecl* origin =
      (inherited.empty() ? &method : inherited.back())->getParent();
  call_on_other_fields(scene, *site, [&](const clang::CXXRecordDecl& other) {
    return &other != site->receiver && (&other == origin || other.isDerivedFrom(origin));
  });
}

}  // namespace evomut::mci
