#pragma once

#include "mutator/scan/queries/builtin.h"

/// Proofs that a change leaves the program doing the same, for every input. Each gives its reason
/// in words, or nothing. A proof is a verdict, so one that is only likely has no place here.
namespace evomut {

/// For a built-in operator that becomes another built-in one, as `size == 0` becomes `size <= 0`.
std::string proof_of_swap(const clang::BinaryOperator& binary, clang::BinaryOperatorKind other,
                          const Scene& scene);

/// For a `++` or `--` that moves to the other side of its operand.
std::string proof_of_moved_step(const Unary& step, const Scene& scene);

}  // namespace evomut
