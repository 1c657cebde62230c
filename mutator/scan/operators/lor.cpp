// Operator: 41
// Fault: One of `& | ^` becomes another; likewise `&= |= ^=`.
// Groups: traditional
// Attributes: 2
// Example: `flags | kHidden` => `flags ^ kHidden`
// Killed by: tests in which a bit is set in both operands, and in only one.

#include "mutator/scan/queries/builtin.h"

namespace evomut::lor {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(stmt, {clang::BO_And, clang::BO_Or, clang::BO_Xor}, scene);
  swap_operator(stmt, {clang::BO_AndAssign, clang::BO_OrAssign, clang::BO_XorAssign}, scene);
}

}  // namespace evomut::lor
