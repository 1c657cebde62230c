#pragma once

#include "mutator/scan/scanner/tree.h"

namespace evomut {

/// A literal in a table, and the only code that can see it.
struct Lookup {
  const clang::Expr* element = nullptr;
  std::uint32_t index = 0;            ///< Among all the table's elements, whatever its dimensions.
  const Node* read = nullptr;         ///< `table[i][j]`
  const clang::Expr* name = nullptr;  ///< `table`, in that.
};

/// Knows the static arrays of numbers that are used in one place, and only read there.
class Tables {
 public:
  Tables(const clang::ASTContext& ast, const Tree& tree) : ast_(ast), tree_(tree) {}

  /// If the node is an element of such an array, or the literal of one with a sign.
  std::optional<Lookup> lookup(const Node& node);

 private:
  using Indices = llvm::DenseMap<const clang::Expr*, std::uint32_t>;

  std::optional<Lookup> only_read(const clang::VarDecl& table, const Node& near) const;
  void index(const clang::Expr& initialiser, std::uint64_t first, Indices& indices) const;

  const clang::ASTContext& ast_;
  const Tree& tree_;
  llvm::DenseMap<const clang::VarDecl*, Indices> indices_;
};

}  // namespace evomut
