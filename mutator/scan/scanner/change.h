#pragma once

#include "mutator/mutant/mutant.h"
#include "mutator/scan/scanner/clang.h"

namespace evomut {

/// An edit, in Clang's terms.
struct Rewrite {
  enum class Kind { replace, before, after };
  clang::CharSourceRange range;
  std::string text;
  Kind kind = Kind::replace;
};

/// A SourceRange ends with the whole of its last token, and a SourceLocation is one token. Where an
/// edit would join two tokens into one, a space is added for you.
inline Rewrite replace(clang::SourceRange tokens, std::string text) {
  return {clang::CharSourceRange::getTokenRange(tokens), std::move(text)};
}
inline Rewrite replace(clang::CharSourceRange range, std::string text) {
  return {range, std::move(text)};
}
inline Rewrite erase(clang::SourceRange tokens) { return replace(tokens, ""); }
inline Rewrite erase(clang::CharSourceRange range) { return replace(range, ""); }
inline Rewrite insert_before(clang::SourceRange tokens, std::string text) {
  return {clang::CharSourceRange::getTokenRange(tokens), std::move(text), Rewrite::Kind::before};
}
inline Rewrite insert_after(clang::SourceRange tokens, std::string text) {
  return {clang::CharSourceRange::getTokenRange(tokens), std::move(text), Rewrite::Kind::after};
}

/// The type and value category of an expression.
struct Value {
  clang::QualType type;
  clang::ExprValueKind category = clang::VK_PRValue;
};
inline Value value_of(const clang::Expr& expr) { return {expr.getType(), expr.getValueKind()}; }

/// One fault, as an operator describes it.
///
/// Changes of one operator with the same `at`, `attribute` and `variant` are one mutant, whichever
/// translation units and instantiations they come from, and it has the edits of them all. So each
/// unit edits the declarations that it sees.
struct Change {
  /// What a report points at. Its file is the mutant's. One of its ends must be written.
  clang::SourceRange at;
  std::string words;  ///< "replace < with <=". Put on one line, and shortened, for you.
  std::vector<Rewrite> edits;

  /// The smallest expression or statement that holds all the edits, and stays one when edited.
  /// Null for a change to a declaration, which then gets a build of its own.
  const clang::Stmt* node = nullptr;
  std::optional<Value> becomes;  ///< What `node`, if an expression, is afterwards. Empty: unknown.

  /// If `node` is a built-in binary operator and only that operator changes: to which.
  std::optional<clang::BinaryOperatorKind> opcode;

  /// For a change to a declaration: the class without whose use a unit is not affected.
  const clang::CXXRecordDecl* changed_class = nullptr;

  /// The function that it changes or deletes, if that is not the one around `node`. It decides
  /// Mutant::emitted.
  const clang::FunctionDecl* changed_function = nullptr;

  int attribute = 1;

  /// Tells apart, and orders, changes at one place. Empty stands for the first edit's text.
  std::string variant;

  std::string remark;
  bool is_invalid = false;  ///< It is sure not to compile.
  std::string proof;  ///< Why it is sure to change nothing, if it is. See queries/equivalence.h.
};

}  // namespace evomut
