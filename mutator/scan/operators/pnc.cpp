// Operator: 16
// Fault: In `new`, `make_unique` or `make_shared`, construct a derived class that accepts the same
//   arguments.
// Groups: class
// Attributes: 1
// Example: `return new Device(watts);` => `return new Oven(watts);`
// Killed by: a test that checks, on the new object, a behaviour that the derived class overrides.

#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"
#include "mutator/scan/queries/trial.h"

namespace evomut::pnc {
namespace {

struct Creation {
  clang::TypeLoc type;
  std::vector<const clang::Expr*> arguments;
  const clang::DeclContext* scope = nullptr;  ///< Where the constructor is called.
};

std::optional<Creation> creation_at(const Scene& scene, const clang::Stmt& stmt) {
  if (const auto* made = dyn_cast<clang::CXXNewExpr>(&stmt)) {
    // A derived object may not fit in the place that is given.
    const bool placed = made->getNumPlacementArgs() > 0 && !made->shouldNullCheckAllocation();
    if (made->isArray() || placed || !made->getConstructExpr()) return {};
    return Creation{made->getAllocatedTypeSourceInfo()->getTypeLoc(),
                    written_arguments(*made->getConstructExpr()), &scope_of(scene, stmt)};
  }
  const auto call = call_at(scene, stmt);
  if (!call || !call->target->isInStdNamespace()) return {};
  const std::string name = call->name.getAsString();
  if (name != "make_unique" && name != "make_shared") return {};
  const auto types = cast<clang::DeclRefExpr>(call->reference)->template_arguments();
  if (types.size() != 1) return {};
  return Creation{types.front().getTypeSourceInfo()->getTypeLoc(), call->arguments,
                  scene.ast().getTranslationUnitDecl()};
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  if (!isa<clang::CXXNewExpr, clang::CallExpr>(stmt) || in_template(scene, stmt)) return;
  const auto creation = creation_at(scene, stmt);
  const auto* base = creation ? class_of(creation->type.getType()) : nullptr;
  if (base == nullptr) return;
  const auto& expr = cast<clang::Expr>(stmt);
  const clang::SourceRange tokens = creation->type.getUnqualifiedLoc().getSourceRange();
  for (const auto* heir : visible_heirs(scene, *base, stmt.getBeginLoc())) {
    const std::string name = spell(scene, *heir, scope_of(scene, stmt));
    const auto entity =
        clang::InitializedEntity::InitializeNew(somewhere(scene), scene.ast().getRecordType(heir));
    if (heir->isAbstract() || name.empty() ||
        constructor_for(scene, entity, creation->arguments, *creation->scope) == nullptr ||
        !may_upcast(scene, *heir, *base, *creation->scope)) {
      continue;
    }
    const Value value = {retarget(scene, expr.getType(), *heir)};
    if (value.type.isNull() || fit(scene, expr, value) == Fit::no) continue;
    scene.add({.at = tokens,
               .words = fmt::format("create {} instead of {}", words_for(*heir), words_for(*base)),
               .edits = {replace(tokens, name)},
               .node = &expr,
               .becomes = value});
  }
}

}  // namespace evomut::pnc
