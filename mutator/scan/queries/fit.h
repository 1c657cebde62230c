#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// False if the place of `original` is sure to reject `edited`: a constant that braces would
/// narrow, that another case has, that is no array's size or tuple's index, or that overflows.
bool constant_fits(const clang::Expr& edited, const clang::Expr& original, const Scene& scene);

}  // namespace evomut
