#include "mutator/scan/scanner/scene.h"

#include <clang/Sema/EnterExpressionEvaluationContext.h>

#include "mutator/scan/scanner/collector.h"
#include "mutator/scan/scanner/context.h"
#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

void add_derived(const clang::CXXRecordDecl& base, const clang::CXXRecordDecl& record,
                 const clang::CXXRecordDecl& through,
                 std::vector<const clang::CXXRecordDecl*>& derived) {
  for (const clang::CXXBaseSpecifier& specifier : through.bases()) {
    const clang::CXXRecordDecl* parent = specifier.getType()->getAsCXXRecordDecl();
    if (parent == nullptr || !parent->hasDefinition() || llvm::is_contained(derived, &record))
      continue;
    if (parent->getCanonicalDecl() == base.getCanonicalDecl()) {
      derived.push_back(&record);
    } else if (parent->getDefinition() != &through) {
      add_derived(base, record, *parent->getDefinition(), derived);
    }
  }
}

}  // namespace

void Scene::add(const Change& change) {
  collector_.propose(code_, *node_, change, Proposal::Standing::made);
}

void Scene::support(const Change& change) {
  collector_.propose(code_, *node_, change, Proposal::Standing::support);
}

void Scene::veto(const Change& change) {
  collector_.propose(code_, *node_, change, Proposal::Standing::veto);
}

const Node* Scene::node(const clang::Stmt& stmt) const { return tree_.find(stmt, *node_); }

const clang::FunctionDecl* Scene::function() const { return node_->function; }

const clang::FunctionDecl* Scene::function(const clang::Stmt& stmt) const {
  const Node* found = node(stmt);
  return found != nullptr ? found->function : nullptr;
}

const clang::Stmt* Scene::parent(const clang::Stmt& stmt) const {
  const Node* found = node(stmt);
  return found != nullptr ? found->parent->stmt : nullptr;
}

const clang::Stmt* Scene::written_parent(const clang::Stmt& stmt) const {
  const Node* found = node(stmt);
  return found != nullptr ? outermost(*found).parent->stmt : nullptr;
}

const clang::Decl* Scene::owner(const clang::Stmt& stmt) const {
  const Node* found = node(stmt);
  return found != nullptr ? found->owner : nullptr;
}

bool Scene::is_discarded(const clang::Expr& expr) const {
  const Node* found = node(expr);
  return found != nullptr && evomut::is_discarded(*found);
}

bool Scene::is_statement(const clang::Expr& expr) const {
  const Node* found = node(expr);
  return found != nullptr && in_statement_position(*found);
}

std::vector<const clang::CXXRecordDecl*> Scene::derived(const clang::CXXRecordDecl& base) const {
  const auto [entry, is_new] = derived_.try_emplace(base.getCanonicalDecl());
  if (is_new) {
    for (const auto* record : tree_.classes()) add_derived(base, *record, *record, entry->second);
  }
  return entry->second;
}

std::span<const clang::Expr* const> Scene::uses(const clang::Decl& decl) const {
  return tree_.uses(decl);
}

bool Scene::is_written(clang::SourceLocation token) const { return source_.is_written(token); }

std::string Scene::text(clang::SourceRange tokens) const {
  const auto place = source_.spelling(clang::CharSourceRange::getTokenRange(tokens));
  return std::string(place ? source_.text(*place) : "");
}

std::optional<clang::Token> Scene::token_after(clang::SourceLocation token) const {
  return source_.token_after(token);
}

clang::SourceRange Scene::with_semicolon(const clang::Stmt& stmt) const {
  return source_.with_semicolon(stmt);
}

const clang::Expr* Scene::attempt(llvm::function_ref<clang::ExprResult()> build) const {
  const clang::DeclContext& around =
      scope_of(node_->decl != nullptr ? *node_->decl : *node_->owner);
  const clang::Sema::ContextRAII context(sema_, const_cast<clang::DeclContext*>(&around));
  const clang::Sema::FunctionScopeRAII scope(sema_);
  sema_.PushFunctionScope();
  const clang::EnterExpressionEvaluationContext unevaluated(
      sema_, clang::Sema::ExpressionEvaluationContext::Unevaluated);
  const clang::Sema::SFINAETrap trap(sema_, /*AccessCheckingSFINAE=*/true);
  const clang::DiagnosticErrorTrap hard_errors(sema_.getDiagnostics());
  const clang::ExprResult result = build();
  const bool failed = !result.isUsable() || trap.hasErrorOccurred() ||
                      hard_errors.hasErrorOccurred() || result.get()->containsErrors();
  return failed ? nullptr : result.get();
}

}  // namespace evomut
