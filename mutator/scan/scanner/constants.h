#pragma once

#include "mutator/scan/findings.h"
#include "mutator/scan/scanner/tree.h"

namespace evomut {

/// Whether the compiler can tell the value. In a template: whether it may, once instantiated.
bool is_constant(const clang::Expr& expr, const clang::ASTContext& ast);

/// Whether the node is in a function that is declared constexpr, or in a lambda inside one.
bool in_constexpr_function(const Node& node, const Source& source);

/// Knows where the compiler works out values itself, which no switch at run time can change.
class Constants {
 public:
  Constants(const clang::ASTContext& ast, const Source& source, const Tree& tree)
      : ast_(ast), source_(source), tree_(tree) {}

  /// Whether its parent needs the node to be a constant.
  bool is_demanded(const Node& node);

  /// The constexpr functions, default arguments and member initialisers of the product that a
  /// constant expression, or the initialiser of a const or static variable, can reach.
  std::vector<Place> reached_code();

 private:
  bool needs_constant(const clang::VarDecl& variable, const Node& initialiser);
  bool is_root(const Node& node);

  const clang::ASTContext& ast_;
  const Source& source_;
  const Tree& tree_;
  llvm::DenseMap<const Node*, bool> initialisers_;
};

}  // namespace evomut
