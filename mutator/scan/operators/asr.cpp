// Operator: 42
// Fault: One of `+= -= *= /= %=` becomes another.
// Groups: traditional
// Attributes: 4
// Example: `total += price;` => `total -= price;`
// Killed by: a test that checks the exact result after two or more steps.

#include "mutator/scan/queries/builtin.h"

namespace evomut::asr {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(stmt,
                {clang::BO_AddAssign, clang::BO_SubAssign, clang::BO_MulAssign, clang::BO_DivAssign,
                 clang::BO_RemAssign},
                scene);
}

}  // namespace evomut::asr
