#pragma once

#include "mutator/mutant/site.h"
#include "mutator/scan/scanner/tree.h"

namespace evomut {

/// The operands that a probe may evaluate first, left to right, and then apply several operators
/// to. Empty unless the node is a built-in binary operator where that changes nothing.
std::vector<Operand> probe_operands(const Node& node, const clang::ASTContext& ast,
                                    const Source& source, const Tree& tree);

}  // namespace evomut
