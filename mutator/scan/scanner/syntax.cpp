#include "mutator/scan/scanner/syntax.h"

#include <clang/AST/ASTLambda.h>
#include <llvm/ADT/TypeSwitch.h>

namespace evomut {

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

bool has_deduced_result(const clang::FunctionDecl& function) {
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
  if (method != nullptr && method->getParent()->isLambda()) {
    const clang::FunctionTypeLoc type = function.getFunctionTypeLoc();
    if (!type || !type.getTypePtr()->castAs<clang::FunctionProtoType>()->hasTrailingReturn())
      return true;
  }
  return function.getDeclaredReturnType()->getContainedAutoType() != nullptr;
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

const clang::Stmt* loop_body(const clang::Stmt& stmt) {
  if (const auto* loop = dyn_cast<clang::WhileStmt>(&stmt)) return loop->getBody();
  if (const auto* loop = dyn_cast<clang::DoStmt>(&stmt)) return loop->getBody();
  if (const auto* loop = dyn_cast<clang::ForStmt>(&stmt)) return loop->getBody();
  const auto* loop = dyn_cast<clang::CXXForRangeStmt>(&stmt);
  return loop != nullptr ? loop->getBody() : nullptr;
}

const clang::ValueDecl* referent(const clang::Stmt& stmt) {
  if (const auto* name = dyn_cast<clang::DeclRefExpr>(&stmt)) return name->getDecl();
  if (const auto* member = dyn_cast<clang::MemberExpr>(&stmt)) return member->getMemberDecl();
  const auto* construction = dyn_cast<clang::CXXConstructExpr>(&stmt);
  return construction != nullptr ? construction->getConstructor() : nullptr;
}

std::string qualified_name(const clang::Decl& decl) {
  const auto* context = dyn_cast_or_null<clang::Decl>(decl.getDeclContext());
  std::string outer = context != nullptr ? qualified_name(*context) : "";
  const auto* named = dyn_cast<clang::NamedDecl>(&decl);
  if (named == nullptr || named->getDeclName().isEmpty() ||
      clang::isLambdaCallOperator(dyn_cast<clang::DeclContext>(&decl))) {
    return outer;
  }
  std::string name = named->getNameAsString();
  if (isa<clang::CXXConstructorDecl, clang::CXXDestructorDecl>(decl)) {
    name = name.substr(0, name.find('<'));
  }
  return outer.empty() ? name : outer + "::" + name;
}

bool any_part(const clang::Stmt* stmt, llvm::function_ref<bool(const clang::Stmt&)> test) {
  if (stmt == nullptr) return false;
  return test(*stmt) || llvm::any_of(stmt->children(), [&](const clang::Stmt* child) {
           return any_part(child, test);
         });
}

const clang::DeclContext& scope_of(const clang::Decl& decl) {
  const auto* scope = dyn_cast<clang::DeclContext>(&decl);
  if (scope == nullptr) scope = decl.getDeclContext();
  while (clang::isLambdaCallOperator(scope)) scope = scope->getParent()->getParent();
  return *scope;
}

}  // namespace evomut
