#include "mutator/scan/scanner/tree.h"

#include <clang/AST/RecursiveASTVisitor.h>
#include <llvm/Support/SaveAndRestore.h>

#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

unsigned own_holds(const clang::Stmt& stmt) {
  if (isa<clang::LabelStmt>(stmt)) return Node::label;
  if (isa<clang::SwitchCase>(stmt)) return Node::stray_case;
  if (isa<clang::LambdaExpr>(stmt)) return Node::lambda;
  if (isa<clang::CoroutineSuspendExpr, clang::DependentCoawaitExpr>(stmt)) return Node::suspension;
  if (isa<clang::CXXBindTemporaryExpr>(stmt)) return Node::destructor;
  if (isa<clang::SourceLocExpr>(stmt)) return Node::line_number;
  if (const auto* temporary = dyn_cast<clang::MaterializeTemporaryExpr>(&stmt)) {
    return Node::temporary | (temporary->getExtendingDecl() ? Node::lasting_temporary : 0U);
  }
  if (const auto* argument = dyn_cast<clang::CXXDefaultArgExpr>(&stmt)) {
    // Such as source_location::current().
    const clang::Expr* value = argument->getExpr()->IgnoreImplicit();
    return isa<clang::SourceLocExpr, clang::CallExpr, clang::CXXConstructExpr>(value)
               ? Node::line_number | Node::destructor
               : 0U;
  }
  return 0;
}

bool has_unevaluated_operands(const clang::Stmt& stmt) {
  const auto* type_id = dyn_cast<clang::CXXTypeidExpr>(&stmt);
  return isa<clang::UnaryExprOrTypeTraitExpr, clang::CXXNoexceptExpr, clang::RequiresExpr>(stmt) ||
         (type_id != nullptr && !type_id->isPotentiallyEvaluated());
}

/// Signatures must match across declarations, and constraints only choose what compiles.
bool is_inert_part(const Node& parent, const Node& child) {
  if (parent.stmt != nullptr) {
    return isa<clang::SubstNonTypeTemplateParmExpr, clang::ConceptSpecializationExpr>(
               parent.stmt) ||
           (child.stmt != nullptr && child.stmt == implicit_condition(*parent.stmt));
  }
  if (const auto* function = parent.as<clang::FunctionDecl>()) {
    return child.in_type || (child.stmt && child.stmt == function->getTrailingRequiresClause());
  }
  if (const auto* parameter = parent.as<clang::ParmVarDecl>()) {
    return child.in_type || (parent.in_instance && parameter->hasUninstantiatedDefaultArg());
  }
  if (const auto* field = parent.as<clang::FieldDecl>()) {
    return field->isBitField() && child.stmt == field->getBitWidth();
  }
  return isa<clang::StaticAssertDecl, clang::ConceptDecl>(parent.decl) ||
         parent.decl->isTemplateParameter() ||
         (child.stmt && isa<clang::TagDecl, clang::TemplateDecl, clang::FriendDecl>(parent.decl));
}

bool is_instantiation(const clang::Decl& decl) {
  if (const auto* function = dyn_cast<clang::FunctionDecl>(&decl)) {
    return function->isTemplateInstantiation();
  }
  if (const auto* record = dyn_cast<clang::CXXRecordDecl>(&decl)) {
    return clang::isTemplateInstantiation(record->getTemplateSpecializationKind());
  }
  const auto* variable = dyn_cast<clang::VarDecl>(&decl);
  return variable && clang::isTemplateInstantiation(variable->getTemplateSpecializationKind());
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): Clang chooses these names.
class Tree::Walker : public clang::RecursiveASTVisitor<Walker> {
  using Base = clang::RecursiveASTVisitor<Walker>;

 public:
  Walker(Tree& tree, const Source& source) : tree_(tree), source_(source) {}

  static bool shouldVisitTemplateInstantiations() { return true; }

  bool TraverseDecl(clang::Decl* decl) {
    if (decl == nullptr || decl->isImplicit() || !source_.is_own(decl->getLocation())) return true;
    Node& node = push(nullptr, decl);
    node.is_product = source_.is_product(decl->getLocation());
    node.in_template = decl->isTemplated();
    node.in_instance = !node.in_template && (node.in_instance || is_instantiation(*decl));
    const auto* function = dyn_cast<clang::FunctionDecl>(decl);
    const auto* record = dyn_cast<clang::CXXRecordDecl>(decl);
    if (record && record->isThisDeclarationADefinition()) tree_.classes_.push_back(record);
    // What is declared but never instantiated has no opinion on its template's mutants.
    node.is_inert |=
        node.in_instance && ((function && function->isImplicitlyInstantiable() &&
                              !function->doesThisDeclarationHaveABody() &&
                              function->getTemplateInstantiationPattern() &&
                              function->getTemplateInstantiationPattern()->hasBody()) ||
                             (record && !record->isThisDeclarationADefinition()));
    Base::TraverseDecl(decl);
    pop();
    return true;
  }

  bool dataTraverseStmtPre(clang::Stmt* stmt) {
    Node& node = push(stmt, nullptr);
    node.holds = own_holds(*stmt);
    if (!tree_.first_.try_emplace(stmt, &node).second) {
      tree_.shared_.try_emplace({stmt, node.function}, &node);
    } else if (const clang::ValueDecl* used = referent(*stmt)) {
      tree_.uses_[used->getCanonicalDecl()].push_back(node.expr());
    }
    return true;
  }

  bool dataTraverseStmtPost(clang::Stmt* stmt) {
    const auto* lambda = dyn_cast<clang::LambdaExpr>(stmt);
    if (lambda != nullptr && lambda->isGenericLambda()) {
      for (clang::FunctionDecl* call : lambda->getDependentCallOperator()->specializations()) {
        TraverseDecl(call);
      }
    }
    pop();
    return true;
  }

  /// Only the semantic form shows how the elements are converted.
  bool TraverseInitListExpr(clang::InitListExpr* list, DataRecursionQueue* queue = nullptr) {
    clang::InitListExpr* converted = list->getSemanticForm();
    for (clang::Stmt* element : (converted != nullptr ? converted : list)->children()) {
      TraverseStmt(element, queue);
    }
    return true;
  }

  /// A plain capture looks like a read of the variable, but no edit fits there.
  bool TraverseLambdaCapture(clang::LambdaExpr* lambda, const clang::LambdaCapture* capture,
                             clang::Expr* /*read*/) {
    return !lambda->isInitCapture(capture) || TraverseDecl(capture->getCapturedVar());
  }

  bool TraverseTypeLoc(clang::TypeLoc type) {
    if (type.isNull() || frames_.empty()) return true;
    tree_.types_.emplace_back(frames_.back().node, type.getType());
    const llvm::SaveAndRestore in_type(frames_.back().in_type, true);
    const llvm::SaveAndRestore unevaluated(
        frames_.back().is_unevaluated,
        type.getAs<clang::DecltypeTypeLoc>() || type.getAs<clang::TypeOfExprTypeLoc>());
    return Base::TraverseTypeLoc(type);
  }

  bool TraverseTemplateArgumentLoc(const clang::TemplateArgumentLoc& argument) {
    const llvm::SaveAndRestore in_type(frames_.back().in_type, true);
    return Base::TraverseTemplateArgumentLoc(argument);
  }

  bool TraverseAttr(clang::Attr* attribute) {
    const llvm::SaveAndRestore in_type(frames_.back().in_type, true);
    const llvm::SaveAndRestore inert(frames_.back().in_attribute, true);
    return Base::TraverseAttr(attribute);
  }

  /// Types as Clang sees them repeat the expressions of types as written.
  static bool TraverseType(clang::QualType /*type*/) { return true; }

 private:
  /// A node whose children are being walked, and the way by which the walk has left it.
  struct Frame {
    Node* node;
    bool in_type = false;
    bool is_unevaluated = false;
    bool in_attribute = false;
  };

  Node& push(const clang::Stmt* stmt, const clang::Decl* decl) {
    Node& node = tree_.nodes_.emplace_back(Node{.stmt = stmt, .decl = decl});
    if (!frames_.empty()) inherit(node, frames_.back());
    frames_.push_back({&node});
    return node;
  }

  static void inherit(Node& node, const Frame& frame) {
    const Node& parent = *frame.node;
    node.parent = &parent;
    node.owner = parent.decl != nullptr ? parent.decl : parent.owner;
    node.function = parent.function;
    node.is_product = parent.is_product;
    node.in_body = parent.in_body && !parent.as<clang::TagDecl>();
    node.in_template = parent.in_template;
    node.in_instance = parent.in_instance;
    node.in_type = frame.in_type && !node.as<clang::ParmVarDecl>();
    node.is_unevaluated = frame.is_unevaluated ||
                          (parent.stmt != nullptr && has_unevaluated_operands(*parent.stmt)) ||
                          (parent.is_unevaluated && !node.in_type);
    node.is_inert =
        parent.is_inert || node.is_unevaluated || frame.in_attribute || is_inert_part(parent, node);

    const auto* lambda = parent.as<clang::LambdaExpr>();
    if (const auto* function = parent.as<clang::FunctionDecl>()) {
      node.function = function;
      node.in_body = node.stmt != nullptr && function->doesThisDeclarationHaveABody() &&
                     node.stmt == function->getBody();
    } else if (lambda && (node.stmt == lambda->getBody() || node.as<clang::ParmVarDecl>())) {
      node.function = lambda->getCallOperator();
      node.in_body = node.stmt != nullptr;
      node.in_template = node.function->isTemplated();
      node.in_instance = node.in_instance && !node.in_template;
    }
  }

  void pop() {
    Node& node = *frames_.back().node;
    frames_.pop_back();
    if (node.as<clang::SwitchStmt>()) node.holds &= ~Node::stray_case;
    if (node.as<clang::LambdaExpr>()) node.holds &= Node::lambda | Node::line_number;
    if (!frames_.empty()) frames_.back().node->holds |= node.holds;
  }

  Tree& tree_;
  const Source& source_;
  std::deque<Frame> frames_;
};
// NOLINTEND(readability-identifier-naming)

Tree::Tree(clang::ASTContext& ast, const Source& source) {
  Walker walker(*this, source);
  for (clang::Decl* decl : ast.getTranslationUnitDecl()->decls()) walker.TraverseDecl(decl);
}

const Node* Tree::find(const clang::Stmt& stmt, const Node& near) const {
  if (near.stmt == &stmt) return &near;
  const auto* function = near.as<clang::FunctionDecl>();
  const Node* shared = shared_.lookup({&stmt, function != nullptr ? function : near.function});
  return shared != nullptr ? shared : first_.lookup(&stmt);
}

std::span<const clang::Expr* const> Tree::uses(const clang::Decl& decl) const {
  const auto found = uses_.find(decl.getCanonicalDecl());
  if (found == uses_.end()) return {};
  return found->second;
}

}  // namespace evomut
