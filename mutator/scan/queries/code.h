#pragma once

#include "mutator/scan/scanner/scene.h"

/// What pieces of code say, and whether two say the same.
namespace evomut {

/// Whether the statement names the declaration. `stmt` may be null.
bool mentions(const clang::Stmt* stmt, const clang::Decl& decl);

/// Whether both are the same code, with the same meaning of each name. Parameters count by
/// their position, so that two functions can be compared. False if one is null.
bool same_code(const Scene& scene, const clang::Stmt* a, const clang::Stmt* b);

/// Whether both read the very same things in the same way, and do nothing else.
bool same_pure_value(const Scene& scene, const clang::Expr& a, const clang::Expr& b);

/// Whether both are the same code, or constants of the same value.
bool same_result(const Scene& scene, const clang::Expr& a, const clang::Expr& b);

/// Whether it is empty, or only what `(void)unused;` or a disabled assertion leaves.
bool does_nothing(const Scene& scene, const clang::Stmt& stmt);

}  // namespace evomut
