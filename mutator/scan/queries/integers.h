#pragma once

#include "mutator/scan/scanner/scene.h"

/// Integers whose value the compiler knows.
namespace evomut {

/// Empty if it is no constant expression, as after an overflow.
std::optional<llvm::APSInt> exact_value(const clang::Expr& expr, const clang::ASTContext& ast);

/// False only for an integer or enumeration type to which the value does not convert unchanged.
bool holds_value(clang::QualType type, const llvm::APSInt& value, const clang::ASTContext& ast);

/// False if the place of `original` is sure to reject `edited`: a constant that braces would
/// narrow, that another case has, that is no array's size or tuple's index, or that overflows.
bool constant_fits(const clang::Expr& edited, const clang::Expr& original, const Scene& scene);

}  // namespace evomut
