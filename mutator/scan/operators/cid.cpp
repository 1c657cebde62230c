// Operator: 27
// Fault: Delete a field's entry from an initialiser list, except for references, `const` fields and
//   types with no default constructor.
// Groups: class declaration
// Attributes: 1
// Example: `Timer() : unit("s"), left(0) {}` => `Timer() : left(0) {}`
// Killed by: a test that reads the field of a new object before anything sets it. Where the field
//   is left indeterminate, only a memory checker is sure to notice.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/construction.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/use.h"

namespace evomut::cid {
namespace {

/// Whether the body starts with plain assignments, of which one sets the field before it is read.
bool is_overwritten(const Scene& scene, const clang::CXXConstructorDecl& constructor,
                    const clang::FieldDecl& field) {
  const auto may_read = [](const clang::Expr* expr) {
    return any_part(expr, [](const clang::Stmt& part) { return isa<clang::CXXThisExpr>(part); });
  };
  if (llvm::any_of(constructor.inits(), [&](auto* entry) { return may_read(entry->getInit()); })) {
    return false;
  }
  for (const clang::Stmt* step : constructor.getBody()->children()) {
    const auto* assignment = dyn_cast<clang::BinaryOperator>(step);
    if (assignment == nullptr || assignment->getOpcode() != clang::BO_Assign) return false;
    const auto target = use_at(scene, *assignment->getLHS());
    if (!target || !target->on_this() || may_read(assignment->getRHS())) return false;
    if (target->target == &field) return true;
  }
  return false;
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* constructor = defined_constructor(decl);
  if (constructor == nullptr) return;
  for (const clang::CXXCtorInitializer* entry : constructor->inits()) {
    const clang::FieldDecl* field = entry->getAnyMember();
    if (!entry->isWritten() || field == nullptr || field->getType()->isReferenceType() ||
        field->getType().isConstant(scene.ast()) || is_overwritten(scene, *constructor, *field)) {
      continue;
    }
    if (field->hasInClassInitializer()) {
      const clang::Expr* fallback = field->getInClassInitializer();
      if (fallback != nullptr && same_result(scene, *fallback, *entry->getInit())) continue;
    } else if (restates_default(scene, *entry) ||
               !has_default(scene, field->getType(), *constructor)) {
      continue;
    }
    const bool indeterminate = stays_indeterminate(*field);
    if (indeterminate && constructor->isConstexpr()) continue;
    remove_initialiser(
        scene, *constructor, *entry,
        fmt::format("{} no longer initialises {}", signature_of(*constructor), words_for(*field)),
        indeterminate ? indeterminate_remark(*field) : "");
  }
}

}  // namespace evomut::cid
