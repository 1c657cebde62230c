#pragma once

#include "mutator/scan/scanner/tree.h"

/// Constants outside functions whose value matters only to the units that name them.
namespace evomut {

/// What stands for the constant, in every unit, whose definition holds the node. Empty if none
/// does.
std::string constant_around(const Node& node, const Source& source);

/// Adds each such constant to UnitFindings::mentions.
void add_constant_mentions(clang::ASTContext& ast, const Source& source, const Tree& tree,
                           std::map<std::string, std::set<std::string>>& mentions);

}  // namespace evomut
