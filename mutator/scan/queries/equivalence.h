#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// Whether the program is sure to do the same with this other operator, as with `size <= 0` for
/// `size == 0`.
bool means_the_same(const clang::BinaryOperator& binary, clang::BinaryOperatorKind other,
                    const Scene& scene);

}  // namespace evomut
