#pragma once

#include "mutator/scan/scanner/tree.h"

/// What of the product a translation unit uses.
namespace evomut {

/// The functions, by their first declaration, that its object code is sure to hold.
llvm::DenseSet<const clang::Decl*> emitted_functions(clang::ASTContext& ast, const Tree& tree);

/// UnitFindings::mentions
std::map<std::string, std::set<std::string>> class_mentions(clang::ASTContext& ast,
                                                            const Source& source, const Tree& tree);

}  // namespace evomut
