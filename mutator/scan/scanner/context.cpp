#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

/// The statement or expression that takes the node's value. May be null.
const clang::Stmt* consumer(const Node& outer) {
  return outer.parent != nullptr && !outer.in_type ? outer.parent->stmt : nullptr;
}

}  // namespace

const Node& outermost(const Node& node) {
  const clang::Stmt* around = consumer(node);
  const bool wraps = around != nullptr && (is_implicit(*around) || isa<clang::ParenExpr>(around));
  return wraps ? outermost(*node.parent) : node;
}

bool is_null_constant(const Node& node) {
  const Node* last = outermost(node).parent;
  for (const Node* around = node.parent; around != last; around = around->parent) {
    const auto* conversion = around->as<clang::CastExpr>();
    if (conversion != nullptr && (conversion->getCastKind() == clang::CK_NullToPointer ||
                                  conversion->getCastKind() == clang::CK_NullToMemberPointer)) {
      return true;
    }
  }
  // `(char*)0` would still compile with 1, but `static_cast<char*>(0)` would not.
  const auto* named = last->as<clang::CXXNamedCastExpr>();
  return named != nullptr && named->getCastKind() == clang::CK_NullToPointer;
}

bool in_statement_position(const Node& node) {
  const clang::Stmt* around = consumer(node);
  if (around == nullptr) return false;
  if (is_implicit(*around)) return in_statement_position(*node.parent);
  if (const auto* block = dyn_cast<clang::CompoundStmt>(around)) {
    return !node.parent->parent->as<clang::StmtExpr>() || block->getStmtExprResult() != node.stmt;
  }
  if (const auto* branch = dyn_cast<clang::IfStmt>(around)) {
    return node.stmt == branch->getThen() || node.stmt == branch->getElse();
  }
  if (const auto* label = dyn_cast<clang::SwitchCase>(around)) {
    return node.stmt == label->getSubStmt();
  }
  return node.stmt == loop_body(*around) || isa<clang::LabelStmt, clang::AttributedStmt>(around);
}

bool is_discarded(const Node& node) {
  const Node& outer = outermost(node);
  const clang::Stmt* around = consumer(outer);
  if (around == nullptr) return false;
  if (const auto* loop = dyn_cast<clang::ForStmt>(around)) return outer.stmt != loop->getCond();
  if (const auto* conversion = dyn_cast<clang::ExplicitCastExpr>(around)) {
    return conversion->getType()->isVoidType();
  }
  if (const auto* comma = dyn_cast<clang::BinaryOperator>(around); comma && comma->isCommaOp()) {
    return outer.stmt == comma->getLHS() || is_discarded(*outer.parent);
  }
  return in_statement_position(outer);
}

bool is_condition(const Node& node) {
  const Node& outer = outermost(node);
  const clang::Stmt* around = consumer(outer);
  if (around == nullptr) return false;
  if (const auto* binary = dyn_cast<clang::BinaryOperator>(around)) {
    return binary->isLogicalOp() && binary->getType()->isBooleanType();
  }
  if (const auto* unary = dyn_cast<clang::UnaryOperator>(around)) {
    return unary->getOpcode() == clang::UO_LNot && unary->getType()->isBooleanType();
  }
  return outer.stmt == condition_of(*around) && !outer.expr()->getType()->isVectorType();
}

bool is_read(const Node& node) {
  const Node* around = node.parent;
  while (around != nullptr && around->as<clang::ParenExpr>()) around = around->parent;
  if (around == nullptr) return false;
  const auto* conversion = around->as<clang::ImplicitCastExpr>();
  if (node.expr()->isGLValue()) {
    return conversion != nullptr && conversion->getCastKind() == clang::CK_LValueToRValue;
  }
  if (conversion != nullptr && conversion->getCastKind() == clang::CK_NoOp) return is_read(*around);
  return !around->as<clang::MaterializeTemporaryExpr>();
}

clang::QualType braced_type(const Node& node) {
  const Node& outer = outermost(node);
  const clang::Stmt* around = consumer(outer);
  const auto* construction = dyn_cast_or_null<clang::CXXConstructExpr>(around);
  const bool in_braces = isa_and_nonnull<clang::InitListExpr, clang::DesignatedInitExpr>(around) ||
                         (construction != nullptr && construction->isListInitialization());
  return in_braces ? outer.expr()->getType() : clang::QualType();
}

}  // namespace evomut
