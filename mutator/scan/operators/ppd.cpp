// Operator: 15
// Fault: Declare a pointer, reference or smart pointer parameter of a non-virtual function with a
//   base type, where a use then selects another member.
// Groups: class declaration
// Attributes: 1
// Example: `int place(const Oven& oven);` => `int place(const Device& oven);`
// Killed by: a test in which a member used through the parameter differs from the one that it
//   hides.

#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/retyping.h"

namespace evomut::ppd {
namespace {

bool has_fixed_signature(const clang::FunctionDecl& function) {
  const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&function);
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
  return (constructor != nullptr && constructor->isCopyOrMoveConstructor()) ||
         (method != nullptr && (method->isVirtual() || method->getParent()->isLambda() ||
                                method->getOverloadedOperator() == clang::OO_Equal));
}

/// Whether its address is taken, or an overload already takes the base there.
bool would_clash(const Scene& scene, const clang::FunctionDecl& function, unsigned index,
                 const clang::CXXRecordDecl& base) {
  const auto namesakes =
      function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName());
  return llvm::any_of(uses_of(scene, function), [](const Use& use) { return !use.is_call(); }) ||
         llvm::any_of(namesakes, [&](const clang::NamedDecl* decl) {
           const auto* other = dyn_cast<clang::FunctionDecl>(decl);
           return other != nullptr && other->getNumParams() == function.getNumParams() &&
                  class_of(pointee_of(other->getParamDecl(index)->getType())) == &base;
         });
}

}  // namespace

void on_decl(const clang::Decl& decl, Scene& scene) {
  const auto* function = dyn_cast<clang::FunctionDecl>(&decl);
  if (function == nullptr || !function->isFirstDecl() || function->isTemplated() ||
      has_fixed_signature(*function)) {
    return;
  }
  const clang::FunctionDecl& first = first_written(*function);
  if (first.getNumParams() != function->getNumParams()) return;
  const clang::FunctionDecl& fullest =
      function->isDefined() ? *function->getDefinition() : *function;
  for (unsigned i = 0; i < first.getNumParams(); ++i) {
    if (first.getParamDecl(i)->getType()->isDependentType()) continue;
    const clang::ParmVarDecl& parameter = *fullest.getParamDecl(i);
    for (Widening& option : widenings(scene, parameter, first.getLocation())) {
      Change change = change_to(*function);
      change.at = first.getParamDecl(i)->getSourceRange();
      change.variant = option.name;
      change.words = fmt::format("{} sees its {} as a {}", words_for(*function),
                                 words_for(parameter), words_for(*option.base));
      for (const clang::FunctionDecl* written : first.redecls()) {
        const auto tokens = class_tokens(written->getParamDecl(i)->getTypeSourceInfo());
        change.edits.push_back(replace(tokens, option.name));
        if (tokens.isInvalid()) option.fit = Fit::no;
      }
      if (would_clash(scene, *function, i, *option.base)) option.fit = Fit::no;
      offer(scene, change, option);
    }
  }
}

}  // namespace evomut::ppd
