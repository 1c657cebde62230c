#pragma once

#include "mutator/scan/scanner/change.h"
#include "mutator/scan/scanner/syntax.h"

namespace evomut {

class Collector;
class Source;
class Tree;
struct Node;

/// What an operator sees of a translation unit, and where it hands in its changes.
///
/// An operator is a file operators/CODE.cpp that defines, in namespace evomut::CODE, one or both of
///
///     void on_stmt(const clang::Stmt& stmt, Scene& scene);
///     void on_decl(const clang::Decl& decl, Scene& scene);
///
/// They are called for each node of the product files, implicit expressions too, but not for
/// implicit declarations or unevaluated operands. A template is visited as written, and again for
/// each instantiation. A change that an instantiation of its node does not make is dropped.
class Scene {
 public:
  Scene(clang::Sema& sema, const Source& source, const Tree& tree, Collector& collector)
      : sema_(sema), source_(source), tree_(tree), collector_(collector) {}

  /// Makes a mutant, unless an edit lies in a macro's body or outside the product files.
  void add(const Change& change);

  /// Adds its edits to the mutant if another unit makes that, as the one with the definition may.
  void support(const Change& change);

  /// There is no such mutant, whatever other units say. Needs only what identifies the change.
  void veto(const Change& change);

  clang::Sema& sema() const { return sema_; }
  clang::ASTContext& ast() const { return sema_.getASTContext(); }

  /// The innermost function, lambdas too, around the visited node, or around another. May be null.
  const clang::FunctionDecl* function() const;
  const clang::FunctionDecl* function(const clang::Stmt& stmt) const;

  /// The statement's place in the tree, for the questions of context.h. May be null.
  const Node* node(const clang::Stmt& stmt) const;

  /// Null for a body or an initialiser, which has an owner() instead.
  const clang::Stmt* parent(const clang::Stmt& stmt) const;

  /// The nearest ancestor that is no parenthesis or implicit node. May be null.
  const clang::Stmt* written_parent(const clang::Stmt& stmt) const;

  /// The innermost declaration around the statement. May be null.
  const clang::Decl* owner(const clang::Stmt& stmt) const;

  /// Whether nothing uses the expression's value.
  bool is_discarded(const clang::Expr& expr) const;

  /// Whether the expression stands as a statement, with its own `;`.
  bool is_statement(const clang::Expr& expr) const;

  /// The classes defined in the project's files, tests too, that derive from this, however
  /// indirectly. Instantiations are among them.
  std::vector<const clang::CXXRecordDecl*> derived(const clang::CXXRecordDecl& base) const;

  /// Each DeclRefExpr, MemberExpr and CXXConstructExpr in the project's files, tests too, that
  /// names the declaration.
  std::span<const clang::Expr* const> uses(const clang::Decl& decl) const;

  /// Whether the token is spelt in a product file, perhaps as a macro's argument.
  bool is_written(clang::SourceLocation token) const;

  /// The tokens as they are spelt. Empty unless they are one piece of a product file.
  std::string text(clang::SourceRange tokens) const;
  std::string text(const clang::Stmt& stmt) const { return text(stmt.getSourceRange()); }

  /// The token that follows in the file, comments aside.
  std::optional<clang::Token> token_after(clang::SourceLocation token) const;

  /// The statement with its `;`. Invalid if that cannot be found.
  clang::SourceRange with_semicolon(const clang::Stmt& stmt) const;

  /// Lets Sema build an expression, unevaluated and silently, as if in the visited node's function
  /// or class. Null if that is an error. Names declared later in the unit are visible too.
  const clang::Expr* attempt(llvm::function_ref<clang::ExprResult()> build) const;

  /// For the scanner: what is visited next, and by which operator.
  void visit(const Node& node, std::string_view code) {
    node_ = &node;
    code_ = code;
  }

 private:
  clang::Sema& sema_;
  const Source& source_;
  const Tree& tree_;
  Collector& collector_;
  const Node* node_ = nullptr;
  std::string_view code_;
  mutable std::map<const clang::Decl*, std::vector<const clang::CXXRecordDecl*>> derived_;
};

}  // namespace evomut
