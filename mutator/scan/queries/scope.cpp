#include "mutator/scan/queries/scope.h"

#include <clang/AST/ASTLambda.h>
#include <llvm/Support/Path.h>

#include "mutator/scan/queries/hierarchy.h"

namespace evomut {
namespace {

/// Whether code in the scope finds the names of `home` without a qualifier.
bool sees_into(const clang::DeclContext& scope, const clang::DeclContext& home) {
  if (home.Encloses(&scope)) return true;
  const auto* space = dyn_cast<clang::NamespaceDecl>(&home);
  return home.isTransparentContext() ||
         (space != nullptr && (space->isInline() || space->isAnonymousNamespace()));
}

/// Descends to `goal`, leaving in `found` the innermost variable of that name that is declared on
/// the way. False if the goal is not below `stmt`.
bool find_local(const clang::Stmt& stmt, const clang::Stmt& goal, clang::DeclarationName name,
                const clang::VarDecl*& found) {
  if (&stmt == &goal) return true;
  const clang::VarDecl* const outer = found;
  const auto note = [&](const clang::Decl* decl) {
    const auto* variable = dyn_cast_or_null<clang::VarDecl>(decl);
    if (variable != nullptr && variable->getDeclName() == name) found = variable;
  };
  if (const auto* handler = dyn_cast<clang::CXXCatchStmt>(&stmt)) note(handler->getExceptionDecl());
  if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&stmt)) {
    for (const auto& capture : lambda->captures()) {
      if (lambda->isInitCapture(&capture)) note(capture.getCapturedVar());
    }
    llvm::for_each(lambda->getCallOperator()->parameters(), note);
  }
  for (const clang::Stmt* child : stmt.children()) {
    if (child == nullptr) continue;
    if (find_local(*child, goal, name, found)) return true;
    if (const auto* declaration = dyn_cast<clang::DeclStmt>(child)) {
      llvm::for_each(declaration->decls(), note);
    }
  }
  found = outer;
  return false;
}

}  // namespace

const clang::DeclContext& scope_of(const Scene& scene, const clang::Stmt& stmt) {
  const clang::Decl* owner = scene.owner(stmt);
  return scope_of(owner != nullptr ? *owner : *scene.ast().getTranslationUnitDecl());
}

bool in_template(const Scene& scene, const clang::Stmt& stmt) {
  const clang::Decl* owner = scene.owner(stmt);
  return owner == nullptr || owner->isTemplated();
}

bool is_visible(const clang::Decl& decl, clang::SourceLocation place) {
  const clang::SourceManager& sources = decl.getASTContext().getSourceManager();
  const auto [file, offset] = sources.getDecomposedExpansionLoc(place);
  clang::SourceLocation step = sources.getExpansionLoc(decl.getLocation());
  const llvm::StringRef above = sources.getBufferData(file).take_front(offset);
  while (step.isValid() && sources.getFileID(step) != file) {
    // An include guard hides that the file asks for a header that the unit already has.
    const std::string header = llvm::sys::path::filename(sources.getFilename(step)).str();
    for (const char* form : {"\"{}\"", "/{}\"", "<{}>", "/{}>"}) {
      if (above.contains(fmt::format(fmt::runtime(form), header))) {
        return sources.isBeforeInTranslationUnit(decl.getLocation(), place);
      }
    }
    step = sources.getIncludeLoc(sources.getFileID(step));
  }
  return step.isValid() && sources.getFileOffset(step) < offset;
}

std::string spell(const Scene& scene, const clang::CXXRecordDecl& record,
                  const clang::DeclContext& scope) {
  // A dependent base has a name that suits every instantiation only in the list of bases.
  for (const auto* outer = &scope; outer != nullptr; outer = outer->getParent()) {
    const auto* heir = dyn_cast<clang::CXXRecordDecl>(outer);
    if (heir == &record) return record.getNameAsString();
    if (heir == nullptr || heir->getTemplateInstantiationPattern() == nullptr) continue;
    for (const clang::CXXBaseSpecifier& base : heir->bases()) {
      if (class_of(base.getType()) != &record) continue;
      return scene.text(base.getTypeSourceInfo()->getTypeLoc().getSourceRange());
    }
  }
  if (record.getIdentifier() == nullptr) return "";
  if (record.getTemplateInstantiationPattern() != nullptr ||
      isa<clang::ClassTemplateSpecializationDecl>(record)) {
    clang::PrintingPolicy policy = scene.ast().getPrintingPolicy();
    policy.SuppressUnwrittenScope = true;
    return scene.ast().getRecordType(&record).getAsString(policy);
  }
  std::string name = record.getNameAsString();
  for (const auto* home = record.getParent(); !home->Encloses(&scope); home = home->getParent()) {
    if (sees_into(scope, *home)) continue;
    const auto* named = dyn_cast<clang::NamedDecl>(home);
    if (named == nullptr || home->isFunctionOrMethod()) return "";
    name = fmt::format("{}::{}", named->getNameAsString(), name);
  }
  return name;
}

const clang::VarDecl* local_named(const Scene& scene, const clang::Stmt& stmt,
                                  clang::DeclarationName name) {
  const auto* function = dyn_cast<clang::FunctionDecl>(&scope_of(scene, stmt));
  if (function == nullptr) return nullptr;
  const clang::VarDecl* found = nullptr;
  for (const auto* parameter : function->parameters()) {
    if (parameter->getDeclName() == name) found = parameter;
  }
  if (const clang::Stmt* body = function->getBody()) find_local(*body, stmt, name, found);
  return found;
}

std::optional<Value> this_object(const Scene& scene, const clang::Stmt& stmt) {
  const clang::DeclContext* function = scene.function(stmt);
  while (function != nullptr && clang::isLambdaCallOperator(function)) {
    const auto* closure = cast<clang::CXXRecordDecl>(function->getParent());
    if (closure->getLambdaCaptureDefault() == clang::LCD_None &&
        llvm::none_of(closure->captures(), [](const auto& one) { return one.capturesThis(); })) {
      return std::nullopt;
    }
    function = closure->getParent();
  }
  const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(function);
  if (method == nullptr || !method->isImplicitObjectMemberFunction()) return std::nullopt;
  return Value{method->getFunctionObjectParameterType(), clang::VK_LValue};
}

bool in_initialiser_list(const Scene& scene, const clang::Stmt& stmt) {
  const clang::DeclContext& scope = scope_of(scene, stmt);
  const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&scope);
  if (constructor == nullptr) return scope.isRecord();
  return !any_part(constructor->getBody(), [&](const clang::Stmt& part) { return &part == &stmt; });
}

std::vector<const clang::CXXRecordDecl*> visible_heirs(const Scene& scene,
                                                       const clang::CXXRecordDecl& base,
                                                       clang::SourceLocation place) {
  auto heirs = scene.derived(base);
  std::erase_if(heirs, [&](const clang::CXXRecordDecl* heir) {
    return heir->isTemplated() || &written_class(*heir) != heir ||
           !scene.is_written(heir->getLocation()) || !is_visible(*heir, place);
  });
  return heirs;
}

bool is_around(const Scene& scene, const clang::Decl& function, const clang::Stmt& stmt) {
  return declaresSameEntity(dyn_cast<clang::FunctionDecl>(&scope_of(scene, stmt)), &function);
}

std::string caught_by(const Scene& scene, const clang::CXXCatchStmt& handler) {
  if (handler.getExceptionDecl() == nullptr) return "any exception";
  return handler.getCaughtType().getNonReferenceType().getUnqualifiedType().getAsString(
      scene.ast().getPrintingPolicy());
}

}  // namespace evomut
