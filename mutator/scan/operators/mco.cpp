// Operator: 21
// Fault: Call the method on another field of the same class.
// Groups: class
// Attributes: 1
// Example: `front.open();` => `back.open();`
// Killed by: a test that checks each of the two fields after the call, or gives them different
//   states before it.

#include "mutator/scan/queries/receiver.h"

namespace evomut::mco {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto site = field_call_at(scene, stmt);
  if (!site) return;
  call_on_other_fields(scene, *site,
                       [&](const clang::CXXRecordDecl& other) { return &other == site->receiver; });
}

}  // namespace evomut::mco
