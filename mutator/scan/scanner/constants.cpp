#include "mutator/scan/scanner/constants.h"

#include <clang/AST/ASTLambda.h>

#include "mutator/scan/scanner/context.h"
#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

/// Whether braces would reject the conversion, were the value not a constant.
bool may_narrow(clang::QualType from, clang::QualType to, const clang::ASTContext& ast) {
  if (to->isDependentType() || from->isDependentType()) return true;
  if (!to->isArithmeticType() || !from->isArithmeticType()) return false;
  if (to->isFloatingType() || from->isFloatingType()) {
    return to->isFloatingType() != from->isFloatingType() ||
           ast.getTypeSize(to) < ast.getTypeSize(from);
  }
  const bool from_signed = from->isSignedIntegerOrEnumerationType();
  const bool to_signed = to->isSignedIntegerOrEnumerationType();
  return (from_signed && !to_signed) ||
         ast.getIntWidth(to) < ast.getIntWidth(from) + (to_signed && !from_signed ? 1 : 0);
}

/// Whether a value-dependent expression names nothing that only has a value at run time.
bool may_become_constant(const clang::Stmt& stmt) {
  if (isa<clang::UnaryExprOrTypeTraitExpr, clang::CXXNoexceptExpr>(stmt)) return true;
  const auto* variable = dyn_cast_or_null<clang::VarDecl>(referent(stmt));
  if (isa<clang::CXXThisExpr>(stmt) || (variable && (isa<clang::ParmVarDecl>(variable) ||
                                                     !variable->getType().isConstQualified()))) {
    return false;
  }
  return llvm::all_of(stmt.children(), [](const clang::Stmt* child) {
    return !child || may_become_constant(*child);
  });
}

/// Follows calls through constexpr functions, those of the standard library too.
class Reach {
 public:
  std::vector<clang::SourceRange> code;

  void from(const clang::Stmt* root) {
    for (waiting_ = {root}; !waiting_.empty();) {
      const clang::Stmt* stmt = waiting_.pop_back_val();
      if (stmt != nullptr && seen_.insert(stmt).second) step(*stmt);
    }
  }

 private:
  void step(const clang::Stmt& stmt) {
    if (isa<clang::UnaryExprOrTypeTraitExpr, clang::CXXNoexceptExpr>(stmt)) return;
    if (const auto* lambda = dyn_cast<clang::LambdaExpr>(&stmt)) {
      llvm::append_range(waiting_, lambda->capture_inits());
      return;
    }
    const clang::Decl* callee = referent(stmt);
    if (const auto* call = dyn_cast<clang::CallExpr>(&stmt)) callee = call->getDirectCallee();
    const auto* function = dyn_cast_or_null<clang::FunctionDecl>(callee);
    for (const clang::Stmt* child : stmt.children()) {
      const bool at_run_time = function != nullptr && !function->isConstexpr();
      if (!at_run_time || !isa_and_nonnull<clang::CXXDefaultArgExpr>(child)) {
        waiting_.push_back(child);
      }
    }
    enter(callee);

    if (const auto* argument = dyn_cast<clang::CXXDefaultArgExpr>(&stmt)) {
      enter(argument->getExpr());
    } else if (const auto* initialiser = dyn_cast<clang::CXXDefaultInitExpr>(&stmt)) {
      enter(initialiser->getExpr());
    } else if (const auto* inherited = dyn_cast<clang::CXXInheritedCtorInitExpr>(&stmt)) {
      enter(inherited->getConstructor());
    } else if (const auto* overloads = dyn_cast<clang::OverloadExpr>(&stmt)) {
      for (const clang::NamedDecl* decl : overloads->decls()) enter(decl->getAsFunction());
    } else if (const auto* list = dyn_cast<clang::InitListExpr>(&stmt)) {
      waiting_.append({list->getSemanticForm(), list->getArrayFiller()});
    }
  }

  void enter(const clang::Expr* initialiser) {
    code.push_back(initialiser->getSourceRange());
    waiting_.push_back(initialiser);
  }

  void enter(const clang::Decl* decl) {
    if (const auto* variable = dyn_cast_or_null<clang::VarDecl>(decl)) {
      if (variable->isConstexpr()) waiting_.push_back(variable->getAnyInitializer());
      return;
    }
    const auto* function = dyn_cast_or_null<clang::FunctionDecl>(decl);
    if (function == nullptr || !function->isConstexpr() || !function->hasBody(function) ||
        !seen_.insert(function).second) {
      return;
    }
    if (!function->isImplicit()) code.push_back(function->getSourceRange());
    waiting_.push_back(function->getBody());
    if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(function)) {
      for (const auto* initialiser : constructor->inits()) {
        waiting_.push_back(initialiser->getInit());
      }
      // From C++20 on, a constant may call its object's destructor and virtual methods.
      for (const clang::CXXMethodDecl* method : constructor->getParent()->methods()) {
        if (method->isVirtual() || isa<clang::CXXDestructorDecl>(method)) enter(method);
      }
    }
  }

  llvm::SmallVector<const clang::Stmt*> waiting_;
  llvm::DenseSet<const void*> seen_;
};

}  // namespace

bool is_constant(const clang::Expr& expr, const clang::ASTContext& ast) {
  if (expr.isValueDependent() || expr.isTypeDependent()) return may_become_constant(expr);
  // Braces as they are written lack the conversions, and crash the evaluator.
  if (const auto* braces = dyn_cast<clang::InitListExpr>(&expr)) {
    if (!braces->isSemanticForm()) return is_constant(*braces->getSemanticForm(), ast);
    if (braces->getType().isNull() || braces->getType()->isVoidType())
      return may_become_constant(expr);
  }
  clang::Expr::EvalResult result;
  return expr.EvaluateAsRValue(result, ast, /*InConstantContext=*/true) && !result.HasSideEffects;
}

bool in_constexpr_function(const Node& node, const Source& source) {
  for (const Node* inner = &node; inner != nullptr; inner = inner->parent) {
    const clang::FunctionDecl* function = inner->function;
    const bool is_entry = inner->parent != nullptr && inner->parent->function != function;
    if (!is_entry || !function->isConstexpr()) continue;
    if (!clang::isLambdaCallOperator(function)) return true;
    // Clang calls every lambda constexpr that could be.
    const auto head = source.extent({function->getLocation(), function->getBody()->getBeginLoc()});
    if (!head || llvm::StringRef(source.text(*head)).contains("conste")) return true;
  }
  return false;
}

bool Constants::needs_constant(const clang::VarDecl& variable, const Node& initialiser) {
  if (variable.isConstexpr() || variable.hasAttr<clang::ConstInitAttr>() ||
      variable.getTLSKind() == clang::VarDecl::TLS_Static) {
    return true;
  }
  const clang::QualType type = variable.getType().getNonReferenceType();
  const bool is_fixed = ast_.getBaseElementType(type).isConstQualified();
  if (isa<clang::ParmVarDecl>(variable) || !(is_fixed || variable.getType()->isReferenceType()) ||
      !is_constant(*initialiser.expr(), ast_)) {
    return false;
  }
  // There a switch gives way to constant evaluation, which the compiler tries for this variable.
  if (in_constexpr_function(initialiser, source_)) return true;
  if (!type->isIntegralOrEnumerationType() && !type->isDependentType()) return false;
  return llvm::any_of(tree_.uses(variable), [&](const clang::Expr* use) {
    const Node* node = tree_.find(*use, initialiser);
    if (node->function != initialiser.function) return true;  // A lambda need not capture it.
    for (; node != nullptr && node->function == initialiser.function; node = node->parent) {
      if (is_demanded(*node)) return true;
    }
    return false;
  });
}

bool Constants::is_demanded(const Node& node) {
  const clang::Expr* expr = node.expr();
  if (expr == nullptr) return false;
  if (node.in_type || isa<clang::ConstantExpr>(expr)) return true;
  const Node& parent = *node.parent;
  if (const auto* variable = parent.as<clang::VarDecl>()) {
    if (initialisers_.try_emplace(&node, false).second) {
      const bool needed = needs_constant(*variable, node);
      initialisers_[&node] = needed;
    }
    return initialisers_[&node];
  }
  if (const auto* field = parent.as<clang::FieldDecl>()) {
    return field->isBitField() && expr == field->getBitWidth();
  }
  if (parent.decl != nullptr) return !parent.as<clang::CXXConstructorDecl>() || node.is_inert;
  if (const auto* label = parent.as<clang::CaseStmt>()) return expr != label->getSubStmt();
  if (const auto* branch = parent.as<clang::IfStmt>()) {
    return branch->isConstexpr() && expr == branch->getCond();
  }
  if (const auto* call = parent.as<clang::CallExpr>()) {
    // Many built-ins and intrinsics take only constants.
    const clang::FunctionDecl* callee = call->getDirectCallee();
    return callee && callee->getIdentifier() && callee->getName().starts_with("_") &&
           expr->getType()->isIntegerType() && is_constant(*expr, ast_);
  }
  if (parent.as<clang::AsmStmt>()) return true;
  if (&outermost(node) != &node) return false;
  const clang::QualType braced = braced_type(node);
  const clang::Expr& element = as_written(*expr);
  if (braced.isNull()) return false;
  // In a template the conversions are not there yet.
  return (node.in_template || may_narrow(element.getType(), braced, ast_)) &&
         is_constant(element, ast_);
}

bool Constants::is_root(const Node& node) {
  if (node.expr() == nullptr || node.is_unevaluated) return false;
  const auto* variable = node.parent->as<clang::VarDecl>();
  if (variable == nullptr || isa<clang::ParmVarDecl>(variable)) return is_demanded(node);
  const clang::QualType type = ast_.getBaseElementType(variable->getType().getNonReferenceType());
  return variable->hasGlobalStorage() || is_demanded(node) ||
         ((type.isConstQualified() || variable->getType()->isReferenceType()) &&
          is_constant(*node.expr(), ast_));
}

std::vector<Place> Constants::reached_code() {
  Reach reach;
  for (const Node& node : tree_.nodes()) {
    if (is_root(node)) reach.from(node.stmt);
  }
  std::vector<Place> places;
  for (const clang::SourceRange range : reach.code) {
    const clang::CharSourceRange whole = ast_.getSourceManager().getExpansionRange(range);
    if (auto place = source_.outside_macros(whole.getAsRange())) places.push_back(*place);
  }
  return places;
}

}  // namespace evomut
