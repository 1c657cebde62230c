#pragma once

#include <llvm/Support/KnownBits.h>

#include "mutator/scan/scanner/scene.h"

/// What the compiler knows of the values of integers.
namespace evomut {

/// Empty if it is no constant expression, as after an overflow.
std::optional<llvm::APSInt> exact_value(const clang::Expr& expr, const clang::ASTContext& ast);

/// False only for an integer or enumeration type to which the value does not convert unchanged.
bool holds_value(clang::QualType type, const llvm::APSInt& value, const clang::ASTContext& ast);

/// The bits that an integer or enumeration is sure to have, whatever the variables in it hold.
llvm::KnownBits known_bits(const clang::Expr& expr, const clang::ASTContext& ast);

struct Bounds {
  llvm::APSInt least;
  llvm::APSInt most;
  bool is_constant() const { return least == most; }
};

/// What follows from its known_bits().
Bounds bounds_of(const clang::Expr& expr, const clang::ASTContext& ast);

/// False if the place of `original` is sure to reject `edited`: a constant that braces would
/// narrow, that another case has, that is no array's size or tuple's index, or that overflows.
bool constant_fits(const clang::Expr& edited, const clang::Expr& original, const Scene& scene);

}  // namespace evomut
