// Operator: 37
// Fault: One of `< <= > >= == !=` becomes another.
// Groups: traditional
// Attributes: 5
// Example: `age >= 18` => `age > 18`
// Killed by: tests just below the boundary, on it and just above it.

#include "mutator/scan/queries/builtin.h"

namespace evomut::ror {

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  swap_operator(
      stmt, {clang::BO_LT, clang::BO_LE, clang::BO_GT, clang::BO_GE, clang::BO_EQ, clang::BO_NE},
      scene);
}

}  // namespace evomut::ror
