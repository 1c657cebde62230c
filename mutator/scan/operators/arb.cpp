// Operator: 31
// Fault: One of `+ - * / %` becomes another.
// Groups: traditional
// Attributes: 4
// Example: `total / people` => `total % people`
// Killed by: a test that checks the exact result, with operands other than 0, 1 and 2.

#include "mutator/scan/queries/builtin.h"

namespace evomut::arb {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(stmt, {clang::BO_Add, clang::BO_Sub, clang::BO_Mul, clang::BO_Div, clang::BO_Rem},
                scene);
}

}  // namespace evomut::arb
