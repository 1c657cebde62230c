#include "mutator/scan/queries/use.h"

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"

namespace evomut {
namespace {

Value object_of(const clang::MemberExpr& member) {
  const clang::Expr& base = *member.getBase()->IgnoreParenImpCasts();
  if (!member.isArrow()) return value_of(base);
  const auto* array = member.getMemberDecl()->getASTContext().getAsArrayType(base.getType());
  return {array != nullptr ? array->getElementType() : base.getType()->getPointeeType(),
          clang::VK_LValue};
}

const clang::CallExpr* call_of(const Scene& scene, const clang::Expr& callee) {
  const clang::Stmt* parent = scene.parent(callee);
  while (isa_and_nonnull<clang::ImplicitCastExpr, clang::ParenExpr>(parent)) {
    parent = scene.parent(*parent);
  }
  const auto* call = dyn_cast_or_null<clang::CallExpr>(parent);
  const bool called = call != nullptr && call->getCallee()->IgnoreParenImpCasts() == &callee;
  return called ? call : nullptr;
}

}  // namespace

bool Use::on_this() const {
  const auto* member = dyn_cast<clang::MemberExpr>(reference);
  return member != nullptr && isa<clang::CXXThisExpr>(member->getBase()->IgnoreParenImpCasts());
}

bool Use::is_bare() const {
  const auto* member = dyn_cast<clang::MemberExpr>(reference);
  return member == nullptr || member->isImplicitAccess();
}

bool Use::is_spelt() const { return name.isIdentifier(); }

const clang::CXXRecordDecl* Use::object_class(const Scene& scene) const {
  if (object) return class_of(object->type);
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&scope_of(scene, *reference));
  return method == nullptr ? nullptr : method->getParent();
}

clang::SourceLocation Use::name_location() const {
  const auto* member = dyn_cast<clang::MemberExpr>(reference);
  return member != nullptr ? member->getMemberLoc()
                           : cast<clang::DeclRefExpr>(reference)->getLocation();
}

clang::NestedNameSpecifierLoc Use::written_qualifier() const {
  const auto* member = dyn_cast<clang::MemberExpr>(reference);
  return member != nullptr ? member->getQualifierLoc()
                           : cast<clang::DeclRefExpr>(reference)->getQualifierLoc();
}

std::optional<Use> use_at(const Scene& scene, const clang::Stmt& stmt) {
  Use use;
  const auto* member = dyn_cast<clang::MemberExpr>(&stmt);
  if (member != nullptr) {
    use.target = member->getMemberDecl();
  } else if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&stmt)) {
    use.target = reference->getDecl();
    if (!use.target->isCXXClassMember() && !isa<clang::FunctionDecl>(use.target)) return {};
  }
  if (use.target == nullptr || !use.target->getDeclName() || in_template(scene, stmt)) return {};
  use.whole = use.reference = cast<clang::Expr>(&stmt);
  use.name = use.target->getDeclName();
  if (member != nullptr) use.object = object_of(*member);
  if (const auto qualifier = use.written_qualifier()) {
    use.qualifier = class_of(clang::QualType(qualifier.getNestedNameSpecifier()->getAsType(), 0));
  }

  const clang::CallExpr* call = call_of(scene, *use.reference);
  if (call == nullptr || !isa<clang::FunctionDecl>(use.target)) return use;
  use.whole = call;
  for (const clang::Expr* argument : call->arguments()) {
    if (argument->isDefaultArgument()) break;
    use.arguments.push_back(argument->IgnoreUnlessSpelledInSource());
  }
  if (isa<clang::CXXOperatorCallExpr>(call) && use.target->isCXXClassMember()) {
    use.object = value_of(*use.arguments.front());
    use.arguments.erase(use.arguments.begin());
  }
  return use;
}

std::optional<Use> call_at(const Scene& scene, const clang::Stmt& stmt) {
  const auto* call = dyn_cast<clang::CallExpr>(&stmt);
  if (call == nullptr) return {};
  auto use = use_at(scene, *call->getCallee()->IgnoreParenImpCasts());
  return use && use->is_call() ? use : std::nullopt;
}

std::vector<Use> uses_of(const Scene& scene, const clang::ValueDecl& decl) {
  std::vector<Use> uses;
  for (const clang::Expr* expr : scene.uses(decl)) {
    if (auto use = use_at(scene, *expr)) uses.push_back(std::move(*use));
  }
  return uses;
}

bool passes_on(const Use& use, const clang::FunctionDecl& function) {
  if (!use.is_call() || use.arguments.size() > function.getNumParams()) return false;
  return llvm::all_of(llvm::zip(use.arguments, function.parameters()), [](const auto& pair) {
    const auto* reference = dyn_cast<clang::DeclRefExpr>(std::get<0>(pair));
    return reference != nullptr && reference->getDecl() == std::get<1>(pair);
  });
}

std::optional<Use> only_call_in(const Scene& scene, const clang::FunctionDecl& function) {
  const auto* body = dyn_cast_or_null<clang::CompoundStmt>(function.getBody());
  if (body == nullptr || body->size() != 1) return {};
  const auto* result = dyn_cast<clang::ReturnStmt>(body->body_front());
  const auto* expr =
      result != nullptr ? result->getRetValue() : dyn_cast<clang::Expr>(body->body_front());
  return expr == nullptr ? std::nullopt : call_at(scene, *expr->IgnoreUnlessSpelledInSource());
}

const clang::Expr* smart_pointer_of(const clang::MemberExpr& access) {
  const auto* arrow = dyn_cast<clang::CXXOperatorCallExpr>(access.getBase()->IgnoreImpCasts());
  if (arrow == nullptr || arrow->getOperator() != clang::OO_Arrow) return nullptr;
  return arrow->getArg(0)->IgnoreImpCasts();
}

}  // namespace evomut
