#pragma once

#include <deque>

#include "mutator/scan/scanner/syntax.h"

namespace evomut {

class Source;

/// A statement, expression or declaration, at one place in the tree. An instantiation has nodes of
/// its own, also for the expressions that it shares with its template.
struct Node {
  /// What it, or something inside it, is.
  enum Holds : unsigned {
    label = 1,
    stray_case = 2,  ///< Of a switch outside it.
    lambda = 4,
    suspension = 8,
    temporary = 16,
    lasting_temporary = 32,  ///< One that outlives its statement.
    destructor = 64,         ///< Of a temporary.
    line_number = 128,
  };

  const clang::Stmt* stmt = nullptr;
  const clang::Decl* decl = nullptr;
  const Node* parent = nullptr;
  const clang::Decl* owner = nullptr;             ///< The innermost declaration around it.
  const clang::FunctionDecl* function = nullptr;  ///< Likewise. A lambda counts.
  unsigned holds = 0;
  bool is_product = false;
  bool in_body = false;         ///< Of `function`.
  bool in_type = false;         ///< It hangs from its parent by a type or a template argument.
  bool is_unevaluated = false;  ///< Such as the operand of sizeof.
  bool is_inert = false;        ///< A fault here would not compile or not matter.
  bool in_template = false;     ///< As written.
  bool in_instance = false;

  const clang::Expr* expr() const { return dyn_cast_or_null<clang::Expr>(stmt); }
  template <class T>
  const T* as() const {
    if constexpr (std::is_base_of_v<clang::Decl, T>) {
      return dyn_cast_or_null<T>(decl);
    } else {
      return dyn_cast_or_null<T>(stmt);
    }
  }
};

/// The project's own code in a translation unit, from one walk.
class Tree {
 public:
  Tree(clang::ASTContext& ast, const Source& source);

  /// Parents come before their children.
  const std::deque<Node>& nodes() const { return nodes_; }

  /// The statement's node, by preference in the same function as `near`. May be null.
  const Node* find(const clang::Stmt& stmt, const Node& near) const;

  std::span<const clang::Expr* const> uses(const clang::Decl& decl) const;
  std::span<const clang::CXXRecordDecl* const> classes() const { return classes_; }

  /// The types that are spelt out, each with the node that it hangs from.
  std::span<const std::pair<const Node*, clang::QualType>> spelt_types() const { return types_; }

 private:
  class Walker;

  std::deque<Node> nodes_;
  llvm::DenseMap<const clang::Stmt*, const Node*> first_;
  llvm::DenseMap<std::pair<const clang::Stmt*, const clang::Decl*>, const Node*> shared_;
  llvm::DenseMap<const clang::Decl*, std::vector<const clang::Expr*>> uses_;
  std::vector<const clang::CXXRecordDecl*> classes_;
  std::vector<std::pair<const Node*, clang::QualType>> types_;
};

}  // namespace evomut
