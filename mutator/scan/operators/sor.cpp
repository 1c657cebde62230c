// Operator: 43
// Fault: `<<` and `>>` swap, `<<=` and `>>=` too.
// Groups: traditional
// Attributes: 1
// Example: `1 << bit` => `1 >> bit`
// Killed by: a test that checks the result of a shift by more than zero.

#include "mutator/scan/queries/builtin.h"

namespace evomut::sor {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(stmt, {clang::BO_Shl, clang::BO_Shr}, scene);
  swap_operator(stmt, {clang::BO_ShlAssign, clang::BO_ShrAssign}, scene);
}

}  // namespace evomut::sor
