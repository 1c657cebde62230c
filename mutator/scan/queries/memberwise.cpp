#include "mutator/scan/queries/memberwise.h"

#include "mutator/scan/queries/code.h"

namespace evomut {
namespace {

/// Whether the expression is that field, or the whole, of the function's parameter.
bool is_source(const clang::Expr& expr, const clang::Decl* field, const clang::FunctionDecl& copy) {
  const clang::Expr* source = expr.IgnoreUnlessSpelledInSource();
  if (const auto* call = dyn_cast<clang::CXXConstructExpr>(source);
      call != nullptr && call->getConstructor()->isCopyConstructor()) {
    source = call->getArg(0)->IgnoreUnlessSpelledInSource();
  }
  if (field != nullptr) {
    const auto* access = dyn_cast<clang::MemberExpr>(source);
    if (access == nullptr || access->getMemberDecl() != field) return false;
    source = access->getBase()->IgnoreImpCasts();
  }
  return source->getReferencedDeclOfCallee() == copy.getParamDecl(0);
}

/// How many fields and bases the statement assigns from their like. Empty if it does more.
std::optional<long> plain_assignments(const Scene& scene, const clang::Stmt& stmt,
                                      const clang::FunctionDecl& copy) {
  if (isa<clang::ReturnStmt>(stmt) || does_nothing(scene, stmt)) return 0;
  if (const auto* guard = dyn_cast<clang::IfStmt>(&stmt)) {
    const auto* test = dyn_cast<clang::BinaryOperator>(guard->getCond());
    const bool checks_self = test != nullptr && guard->getElse() == nullptr &&
                             (isa<clang::CXXThisExpr>(test->getLHS()->IgnoreImpCasts()) ||
                              isa<clang::CXXThisExpr>(test->getRHS()->IgnoreImpCasts()));
    return checks_self ? plain_assignments(scene, *guard->getThen(), copy) : std::nullopt;
  }
  if (isa<clang::CompoundStmt>(stmt)) {
    long total = 0;
    for (const clang::Stmt* step : stmt.children()) {
      const auto count = plain_assignments(scene, *step, copy);
      if (!count) return {};
      total += *count;
    }
    return total;
  }
  const auto* built_in = dyn_cast<clang::BinaryOperator>(&stmt);
  const auto* call = dyn_cast<clang::CallExpr>(&stmt);
  const clang::Expr* to = nullptr;
  const clang::Expr* from = nullptr;
  if (built_in != nullptr && built_in->getOpcode() == clang::BO_Assign) {
    to = built_in->getLHS();
    from = built_in->getRHS();
  } else if (call != nullptr && call->getDirectCallee() != nullptr &&
             call->getDirectCallee()->getOverloadedOperator() == clang::OO_Equal) {
    to = call->getNumArgs() == 2 ? call->getArg(0) : nullptr;
    from = call->getArg(call->getNumArgs() - 1);
  }
  if (from == nullptr || !is_source(*from, to ? to->getReferencedDeclOfCallee() : nullptr, copy))
    return {};
  return 1;
}

}  // namespace

bool is_memberwise(const Scene& scene, const clang::CXXMethodDecl& method) {
  const clang::FunctionDecl* copy = method.getDefinition();
  if (copy == nullptr || !copy->hasBody()) return false;
  const clang::CXXRecordDecl& owner = *method.getParent();
  const long parts = owner.getNumBases() + std::distance(owner.field_begin(), owner.field_end());
  const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(copy);
  if (constructor == nullptr) return plain_assignments(scene, *copy->getBody(), *copy) == parts;
  return does_nothing(scene, *copy->getBody()) &&
         parts == llvm::count_if(constructor->inits(), [&](const clang::CXXCtorInitializer* entry) {
           return is_source(*entry->getInit(), entry->getMember(), *copy);
         });
}

}  // namespace evomut
