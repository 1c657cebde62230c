// Operator: 6
// Fault: Move a statement that only calls the overridden method to the overrider's start, or to its
//   end.
// Groups: class
// Attributes: 1
// Example: `{ heat(); Device::start(); }` => `{ Device::start(); heat(); }`
// Killed by: a test whose result depends on the order of the base's work and the overrider's.

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/use.h"

namespace evomut::iop {
namespace {

bool declares_part_of(const clang::Stmt& stmt, const clang::Stmt& call) {
  const auto* declaration = dyn_cast<clang::DeclStmt>(&stmt);
  return declaration != nullptr && llvm::any_of(declaration->decls(), [&](const clang::Decl* decl) {
           const auto* names = dyn_cast<clang::DecompositionDecl>(decl);
           return names != nullptr || !isa<clang::VarDecl>(decl) || mentions(&call, *decl);
         });
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(scene.function());
  const auto* body = dyn_cast<clang::CompoundStmt>(&stmt);
  if (method == nullptr || body == nullptr || body != method->getBody()) return;
  const llvm::ArrayRef<clang::Stmt*> steps(body->body_begin(), body->body_end());
  const bool returns = !steps.empty() && isa<clang::ReturnStmt>(steps.back());

  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto* expr = dyn_cast<clang::Expr>(steps[i]);
    const auto call = expr ? call_at(scene, *expr->IgnoreImplicit()) : std::nullopt;
    if (!call || !call->on_this() || !call->qualifier || !overrides(*method, *call->target))
      continue;
    const clang::SourceRange tokens = scene.with_semicolon(*expr);
    if (tokens.isInvalid() || scene.text(tokens).empty()) continue;

    const auto move = [&](llvm::ArrayRef<clang::Stmt*> crossed, clang::SourceLocation before,
                          std::string where) {
      if (llvm::all_of(crossed, [&](auto* step) { return does_nothing(scene, *step); }) ||
          llvm::any_of(crossed, [&](auto* step) { return declares_part_of(*step, *expr); })) {
        return;
      }
      scene.add({.at = expr->getSourceRange(),
                 .words = fmt::format("call {}::{} {}", words_for(*call->qualifier),
                                      words_for(*call->target), where),
                 .edits = {erase_lines(scene, tokens),
                           insert_line(scene, before, scene.text(tokens), tokens.getBegin())},
                 .node = body,
                 .variant = where});
    };
    move(steps.take_front(i), steps.front()->getBeginLoc(), "first");
    move(steps.drop_back(returns ? 1 : 0).drop_front(i + 1),
         returns ? steps.back()->getBeginLoc() : body->getRBracLoc(), "last");
  }
}

}  // namespace evomut::iop
