#include "mutator/scan/scanner/context.h"

#include <llvm/ADT/TypeSwitch.h>

namespace evomut {
namespace {

/// The statement or expression that takes the node's value. May be null.
const clang::Stmt* consumer(const Node& outer) {
  return outer.parent != nullptr && !outer.in_type ? outer.parent->stmt : nullptr;
}

}  // namespace

bool is_implicit(const clang::Stmt& stmt) {
  if (const auto* construction = dyn_cast<clang::CXXConstructExpr>(&stmt)) {
    return !isa<clang::CXXTemporaryObjectExpr>(stmt) && construction->getNumArgs() > 0 &&
           construction->getParenOrBraceRange().isInvalid();
  }
  if (const auto* call = dyn_cast<clang::CXXMemberCallExpr>(&stmt)) {
    return isa<clang::MemberExpr>(call->getCallee()) && is_implicit(*call->getCallee());
  }
  if (const auto* member = dyn_cast<clang::MemberExpr>(&stmt)) {
    return isa<clang::CXXConversionDecl>(member->getMemberDecl()) &&
           member->getMemberLoc().isInvalid();
  }
  return isa<clang::ImplicitCastExpr, clang::FullExpr, clang::MaterializeTemporaryExpr,
             clang::CXXBindTemporaryExpr, clang::CXXStdInitializerListExpr>(stmt);
}

const clang::Expr& as_written(const clang::Expr& expr) {
  return is_implicit(expr) ? as_written(*cast<clang::Expr>(*expr.child_begin())) : expr;
}

const Node& outermost(const Node& node) {
  const clang::Stmt* around = consumer(node);
  const bool wraps = around != nullptr && (is_implicit(*around) || isa<clang::ParenExpr>(around));
  return wraps ? outermost(*node.parent) : node;
}

const clang::Stmt* loop_body(const clang::Stmt& stmt) {
  if (const auto* loop = dyn_cast<clang::WhileStmt>(&stmt)) return loop->getBody();
  if (const auto* loop = dyn_cast<clang::DoStmt>(&stmt)) return loop->getBody();
  if (const auto* loop = dyn_cast<clang::ForStmt>(&stmt)) return loop->getBody();
  const auto* loop = dyn_cast<clang::CXXForRangeStmt>(&stmt);
  return loop != nullptr ? loop->getBody() : nullptr;
}

const clang::Expr* condition_of(const clang::Stmt& stmt) {
  if (const auto* branch = dyn_cast<clang::IfStmt>(&stmt)) return branch->getCond();
  if (const auto* loop = dyn_cast<clang::WhileStmt>(&stmt)) return loop->getCond();
  if (const auto* loop = dyn_cast<clang::DoStmt>(&stmt)) return loop->getCond();
  if (const auto* loop = dyn_cast<clang::ForStmt>(&stmt)) return loop->getCond();
  const auto* choice = dyn_cast<clang::ConditionalOperator>(&stmt);
  return choice != nullptr ? choice->getCond() : nullptr;
}

const clang::Expr* implicit_condition(const clang::Stmt& stmt) {
  const auto read = [](const auto* branch) -> const clang::Expr* {
    return branch->getConditionVariable() != nullptr ? branch->getCond() : nullptr;
  };
  return llvm::TypeSwitch<const clang::Stmt*, const clang::Expr*>(&stmt)
      .Case<clang::IfStmt, clang::WhileStmt, clang::ForStmt, clang::SwitchStmt>(read)
      .Default([](const clang::Stmt*) { return nullptr; });
}

bool has_deduced_result(const clang::FunctionDecl& function) {
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
  if (method != nullptr && method->getParent()->isLambda()) {
    const clang::FunctionTypeLoc type = function.getFunctionTypeLoc();
    if (!type || !type.getTypePtr()->castAs<clang::FunctionProtoType>()->hasTrailingReturn())
      return true;
  }
  return function.getDeclaredReturnType()->getContainedAutoType() != nullptr;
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
