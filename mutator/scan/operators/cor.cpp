// Operator: 38
// Fault: `&&` and `||` swap.
// Groups: traditional
// Attributes: 1
// Example: `paid && in_stock` => `paid || in_stock`
// Killed by: a test in which exactly one of the two holds.

#include "mutator/scan/queries/builtin.h"

namespace evomut::cor {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(stmt, {clang::BO_LAnd, clang::BO_LOr}, scene);
}

}  // namespace evomut::cor
