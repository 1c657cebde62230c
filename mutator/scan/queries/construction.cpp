#include "mutator/scan/queries/construction.h"

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/declarations.h"
#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/trial.h"

namespace evomut {
namespace {

/// Whether the test holds for a class among the type's template arguments, at any depth.
bool any_element(clang::QualType type, llvm::function_ref<bool(const clang::CXXRecordDecl&)> test) {
  const auto* instance =
      dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  if (instance == nullptr) return false;
  return llvm::any_of(instance->getTemplateArgs().asArray(), [&](const auto& argument) {
    if (argument.getKind() != clang::TemplateArgument::Type) return false;
    const auto* element = argument.getAsType()->getAsCXXRecordDecl();
    return element != nullptr && (test(*element) || any_element(argument.getAsType(), test));
  });
}

}  // namespace

const clang::CXXConstructorDecl* constructor_for(const Scene& scene,
                                                 const clang::InitializedEntity& entity,
                                                 llvm::ArrayRef<const clang::Expr*> arguments,
                                                 const clang::DeclContext& scope) {
  const clang::Expr* result = attempt_in(scene, scope, [&] {
    const clang::SourceLocation here = somewhere(scene);
    std::vector<clang::Expr*> values = stand_ins(scene, arguments);
    const auto kind = values.empty() ? clang::InitializationKind::CreateDefault(here)
                                     : clang::InitializationKind::CreateDirect(here, here, here);
    return clang::InitializationSequence(scene.sema(), entity, kind, values)
        .Perform(scene.sema(), entity, kind, values);
  });
  const auto* construction =
      result != nullptr ? dyn_cast<clang::CXXConstructExpr>(result->IgnoreImplicit()) : nullptr;
  return construction != nullptr ? construction->getConstructor() : nullptr;
}

std::vector<const clang::Expr*> written_arguments(const clang::CXXConstructExpr& construction) {
  std::vector<const clang::Expr*> arguments;
  for (const clang::Expr* argument : construction.arguments()) {
    if (!argument->isDefaultArgument())
      arguments.push_back(argument->IgnoreUnlessSpelledInSource());
  }
  return arguments;
}

bool restates_default(const Scene& scene, const clang::CXXCtorInitializer& entry) {
  const auto* construction = dyn_cast<clang::CXXConstructExpr>(entry.getInit()->IgnoreImplicit());
  if (construction == nullptr) return false;
  const clang::CXXConstructorDecl& constructor = *construction->getConstructor();
  const auto arguments = written_arguments(*construction);
  if (arguments.empty()) {
    return !construction->requiresZeroInitialization() ||
           llvm::none_of(constructor.getParent()->fields(),
                         [](const auto* field) { return stays_indeterminate(*field); });
  }
  if (arguments.size() == 1) {
    // `name(Type())`, and `pointer(nullptr)` for whatever has a `->`.
    const auto* temporary = dyn_cast<clang::CXXTemporaryObjectExpr>(arguments.front());
    if (temporary != nullptr && temporary->getNumArgs() == 0 &&
        !temporary->requiresZeroInitialization() &&
        class_of(temporary->getType()) == constructor.getParent()) {
      return true;
    }
    if (arguments.front()->isNullPointerConstant(scene.ast(),
                                                 clang::Expr::NPC_ValueDependentIsNotNull) &&
        behind_arrow(scene, {construction->getType(), clang::VK_LValue})) {
      return true;
    }
  }
  for (unsigned i = 0; i < arguments.size(); ++i) {
    if (i >= constructor.getNumParams()) return false;
    const clang::ParmVarDecl& parameter = *constructor.getParamDecl(i);
    if (!parameter.hasInit() ||
        !same_result(scene, *parameter.getInit(), *construction->getArg(i))) {
      return false;
    }
  }
  return true;
}

bool stays_indeterminate(const clang::FieldDecl& field) {
  if (field.hasInClassInitializer() || field.isUnnamedBitField()) return false;
  const auto* record = class_of(field.getASTContext().getBaseElementType(field.getType()));
  return record == nullptr || (record->hasTrivialDefaultConstructor() && !record->isEmpty());
}

bool can_be_defaulted(const Scene& scene, const clang::CXXMethodDecl& method) {
  if (method.getParent()->isUnion()) return false;
  const clang::CXXSpecialMemberKind kind = scene.sema().getSpecialMember(&method);
  const bool copies = kind == clang::CXXSpecialMemberKind::CopyConstructor ||
                      kind == clang::CXXSpecialMemberKind::CopyAssignment;
  // A container claims that it can be copied, whatever it holds.
  const auto is_unique = [](const clang::CXXRecordDecl& element) {
    return element.getIdentifier() != nullptr && element.getName() == "unique_ptr";
  };
  if (copies && llvm::any_of(method.getParent()->fields(), [&](const clang::FieldDecl* field) {
        return any_element(field->getType(), is_unique);
      })) {
    return false;
  }
  return holds(scene, [&] {
    return !scene.sema().ShouldDeleteSpecialMember(const_cast<clang::CXXMethodDecl*>(&method),
                                                   kind);
  });
}

std::vector<Rewrite> leave_to_compiler(const Scene& scene, const clang::CXXMethodDecl& method) {
  const auto is_late = [&](const clang::CXXRecordDecl& element) {
    return !element.hasDefinition() ||
           scene.ast().getSourceManager().isBeforeInTranslationUnit(
               method.getParent()->getEndLoc(), element.getDefinition()->getLocation());
  };
  const bool stays = method.isVirtual() ||
                     llvm::any_of(method.getParent()->fields(), [&](const clang::FieldDecl* field) {
                       return any_element(field->getType(), is_late);
                     });
  return stays ? default_function(scene, method) : erase_function(scene, method);
}

bool has_default(const Scene& scene, clang::QualType type, const clang::DeclContext& scope) {
  const clang::QualType element = scene.ast().getBaseElementType(type).getUnqualifiedType();
  return class_of(element) == nullptr ||
         constructor_for(scene, clang::InitializedEntity::InitializeNew(somewhere(scene), element),
                         {}, scope) != nullptr;
}

std::string indeterminate_remark(const clang::FieldDecl& field) {
  return fmt::format(
      "this leaves {} indeterminate, so the verdict may depend on what the memory held",
      words_for(field));
}

const clang::CXXConstructorDecl* defined_constructor(const clang::Decl& decl) {
  const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&decl);
  const bool defined = constructor != nullptr && constructor->doesThisDeclarationHaveABody() &&
                       !constructor->isTemplated();
  return defined ? constructor : nullptr;
}

void remove_initialiser(Scene& scene, const clang::CXXConstructorDecl& constructor,
                        const clang::CXXCtorInitializer& entry, std::string words,
                        std::string remark) {
  // An instantiation's entry may have lost its closing parenthesis.
  const auto& written = cast<clang::CXXConstructorDecl>(*written_definition(constructor));
  const auto* const* source = llvm::find_if(written.inits(), [&](const auto* other) {
    return other->isWritten() && other->getSourceLocation() == entry.getSourceLocation();
  });
  if (source == written.init_end()) return;
  auto edits = erase_initialiser(scene, written, **source);
  if (edits.empty()) return;
  scene.add({.at = (*source)->getSourceRange(),
             .words = std::move(words),
             .edits = std::move(edits),
             .changed_class = constructor.getParent(),
             .changed_function = &constructor,
             .variant = "initialiser",
             .remark = std::move(remark)});
}

}  // namespace evomut
