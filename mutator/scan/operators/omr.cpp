// Operator: 17
// Fault: Replace an overload's body with a call of another, which gets its leading parameters,
//   or all of them with one number cast to a type that holds less.
// Groups: class
// Attributes: 1
// Example: `void set(int hour, int minute) { ... }` => `void set(int hour, int minute) { set(hour);
//   }`
// Killed by: a test of this overload in which its last arguments matter, or the number is large.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::omr {
namespace {

bool can_return(const Scene& scene, const clang::CXXMethodDecl& method, Value value) {
  const clang::QualType result = method.getReturnType();
  if (result->isVoidType()) return true;
  const bool dangles = result->isReferenceType() && value.category == clang::VK_PRValue;
  return !dangles && !value.type->isVoidType() && converts(scene, value, result);
}

/// Whether `to` is a number like `from` that cannot hold all its values: narrower, or as wide with
/// the other sign.
bool loses_values(const clang::ASTContext& ast, clang::QualType from, clang::QualType to) {
  const auto is_count = [](clang::QualType type) {
    return type->isBuiltinType() && type->isIntegerType() && !type->isBooleanType() &&
           !type->isAnyCharacterType();
  };
  if (!(is_count(from) && is_count(to)) && !(from->isFloatingType() && to->isFloatingType()))
    return false;
  if (from->isUnsignedIntegerType() == to->isUnsignedIntegerType()) {
    return ast.getTypeSize(to) < ast.getTypeSize(from);
  }
  return ast.getTypeSize(to) == ast.getTypeSize(from);
}

/// Calls with the first `count` parameters. The one at `index`, if any, is cast to `type`.
void delegate(Scene& scene, const clang::CXXMethodDecl& method, unsigned count,
              std::set<const clang::Decl*>& taken, unsigned index = 0, clang::QualType type = {}) {
  std::vector<std::string> names;
  for (const auto* parameter : method.parameters().take_front(count)) {
    if (parameter->getName().empty()) return;
    names.push_back(parameter->getNameAsString());
  }
  Use call = call_like(scene, method, count);
  if (!type.isNull()) {
    call.arguments[index] = stand_in(scene, {type});
    names[index] = fmt::format("static_cast<{}>({})",
                               type.getAsString(scene.ast().getPrintingPolicy()), names[index]);
  }
  const Outcome outcome = resolve(scene, call, method);
  const auto* other = dyn_cast_or_null<clang::CXXMethodDecl>(outcome.target);
  if (other == nullptr || other->getPrimaryTemplate() != nullptr ||
      !taken.insert(other->getCanonicalDecl()).second || mentions(other->getBody(), method) ||
      !can_return(scene, method, outcome.value) ||
      (method.isConstexpr() && !other->isConstexpr())) {
    return;
  }
  const auto present = only_call_in(scene, method);
  if (present && declaresSameEntity(present->target, other) && passes_on(*present, method)) return;

  const auto& body = cast<clang::CompoundStmt>(*method.getBody());
  const std::string text =
      fmt::format("{}{}({});", method.getReturnType()->isVoidType() ? "" : "return ",
                  method.getNameAsString(), llvm::join(names, ", "));
  scene.add({.at = body.getSourceRange(),
             .words = fmt::format("{} only calls {}", signature_of(method), signature_of(*other)),
             .edits = {replace_block(scene, body, text)},
             .node = &body});
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(scene.function());
  if (method == nullptr || !isa<clang::CompoundStmt>(stmt) || method->getBody() != &stmt ||
      method->isTemplated() || method->getIdentifier() == nullptr || method->isNoReturn()) {
    return;
  }
  const unsigned count = method->getNumParams();
  std::set<const clang::Decl*> taken = {method->getCanonicalDecl()};
  for (unsigned fewer = count; fewer-- > 0;) delegate(scene, *method, fewer, taken);
  for (const auto* other : overloads_of(*method)) {
    for (unsigned i = 0; i < count && other->getNumParams() == count; ++i) {
      const clang::QualType type = other->getParamDecl(i)->getType().getUnqualifiedType();
      if (loses_values(scene.ast(), method->getParamDecl(i)->getType(), type)) {
        delegate(scene, *method, count, taken, i, type);
      }
    }
  }
}

}  // namespace evomut::omr
