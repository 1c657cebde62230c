#include "mutator/scan/scanner/sites.h"

#include <clang/AST/ASTLambda.h>

#include "mutator/scan/scanner/context.h"
#include "mutator/scan/scanner/operands.h"
#include "mutator/scan/scanner/source.h"
#include "mutator/scan/scanner/values.h"

namespace evomut {
namespace {

using Kind = Site::Kind;

/// Whether the node's text is an expression. That of braces, or of `x(1)` in `T x(1);`, is not.
bool stands_alone(const clang::Expr& expr) {
  return !is_implicit(expr) &&
         (isa<clang::CXXTemporaryObjectExpr>(expr) ||
          !isa<clang::CXXConstructExpr, clang::InitListExpr, clang::DesignatedInitExpr,
               clang::ParenListExpr, clang::CXXParenListInitExpr, clang::PackExpansionExpr>(expr));
}

/// Whether the switched code runs only when the program does, or can be guarded so that it does.
bool runs_with_program(const Node& node) {
  if (node.function != nullptr && node.function->isConsteval()) return false;
  return node.in_body ||
         isa_and_nonnull<clang::FieldDecl, clang::ParmVarDecl, clang::CXXConstructorDecl>(
             node.owner);
}

bool divides(clang::BinaryOperatorKind opcode) {
  return opcode == clang::BO_Div || opcode == clang::BO_Rem;
}

/// Whether it has something of which a copy would be another: a static variable, a type, a label in
/// assembly, or an object that the compiler may build in the place of the result.
bool holds_identity(const clang::Stmt& stmt, bool returns_object) {
  const auto has_identity = [&](const clang::Decl* decl) {
    const auto* variable = dyn_cast<clang::VarDecl>(decl);
    if (variable == nullptr) return isa<clang::TagDecl>(decl);
    const clang::QualType type = variable->getType();
    return !variable->hasLocalStorage() ||
           (returns_object && (type->isRecordType() || type->isDependentType()));
  };
  const auto* declaration = dyn_cast<clang::DeclStmt>(&stmt);
  return isa<clang::AsmStmt>(stmt) ||
         (declaration && llvm::any_of(declaration->decls(), has_identity)) ||
         llvm::any_of(stmt.children(), [&](const clang::Stmt* child) {
           return child != nullptr && holds_identity(*child, returns_object);
         });
}

}  // namespace

bool Sites::is_held_by_pragma(const Node& node) const {
  if (node.stmt == nullptr || isa<clang::CompoundStmt>(node.stmt) || node.parent == nullptr) {
    return false;
  }
  if (node.parent->as<clang::AttributedStmt>() && loop_body(*node.stmt)) return true;
  if (in_statement_position(node) && source_.follows_pragma(*node.stmt)) return true;
  // OpenMP's `collapse` takes in the loops nested inside.
  const Node* outer = node.parent->as<clang::CompoundStmt>() ? node.parent->parent : node.parent;
  return isa<clang::ForStmt>(node.stmt) && outer->as<clang::ForStmt>() && is_held_by_pragma(*outer);
}

/// The outermost node, in the same function, that no switch may be inside or replace.
const Node* Sites::last_barrier(const Node& start) {
  const Node* barrier = nullptr;
  const Node* child = nullptr;
  for (const Node* node = &start; node != nullptr && node->function == start.function;
       child = std::exchange(node, node->parent)) {
    const bool from_body = child && node->stmt && child->stmt == loop_body(*node->stmt);
    if (constants_.is_demanded(*node) || (!from_body && is_held_by_pragma(*node))) barrier = node;
  }
  return barrier;
}

bool Sites::allows_statements(const Node& node) const {
  return node.in_body && !node.function->isConsteval() &&
         (ast_.getLangOpts().CPlusPlus14 || !node.function->isConstexpr());
}

bool Sites::can_hold_statement(const Node& node) const {
  if (!allows_statements(node) || (node.holds & (Node::label | Node::stray_case)) != 0 ||
      isa<clang::DeclStmt, clang::AttributedStmt>(node.stmt) || is_held_by_pragma(node) ||
      ((node.holds & Node::lambda) != 0 && has_deduced_result(*node.function) &&
       node.function->getReturnType()->isRecordType())) {
    return false;
  }
  return isa<clang::CompoundStmt>(node.stmt) ? !node.parent->as<clang::StmtExpr>()
                                             : in_statement_position(node);
}

std::optional<Kind> Sites::kind_at(const Node& node, const std::optional<Value>& edited) const {
  if (!stands_alone(*node.expr()) || !runs_with_program(node) ||
      (node.holds & (Node::suspension | Node::label)) != 0) {
    return std::nullopt;
  }
  if (is_discarded(node)) return Kind::discarded;
  if (edited && can_choose_between(node, *edited, ast_)) return Kind::expression;
  if (is_condition(node)) return Kind::condition;
  return std::nullopt;
}

std::optional<Site> Sites::site_at(const Node& node, Kind kind, const Mutant& mutant) const {
  const auto place = source_.outside_macros(
      kind == Kind::statement ? source_.with_semicolon(*node.stmt) : node.stmt->getSourceRange());
  const auto is_inside = [&](const Edit& edit) {
    const bool takes_all = edit.span == place->span && llvm::StringRef(edit.text).trim().empty();
    return edit.file == place->file && place->span.contains(edit.span) &&
           (kind == Kind::statement || !takes_all);
  };
  if (!place || !llvm::all_of(mutant.edits, is_inside) || !source_.can_stand_twice(*place)) {
    return std::nullopt;
  }
  const bool in_default = !node.in_body && !isa<clang::CXXConstructorDecl>(node.owner);
  return Site{
      .span = place->span,
      .kind = kind,
      .in_constexpr = in_default || in_constexpr_function(node, source_),
      .knows_line = (node.holds & Node::line_number) != 0 || source_.uses("__LINE__", *place)};
}

/// Tries the binary operator that the change swaps, or of which it changes a literal operand.
bool Sites::choose_probe(const Node& node, const Change& change, Mutant& mutant) {
  const bool is_literal = isa<clang::IntegerLiteral, clang::CXXBoolLiteralExpr>(node.stmt);
  if (!change.becomes || !(change.opcode || is_literal) ||
      !ast_.hasSameType(change.becomes->type, node.expr()->getType())) {
    return false;
  }
  const Node& around = is_literal ? *outermost(node).parent : node;
  const auto* binary = around.as<clang::BinaryOperator>();
  if (binary == nullptr || !runs_with_program(around)) return false;
  std::vector<Operand> operands = probe_operands(around, ast_, source_, tree_);
  if (!operands.empty()) mutant.site = site_at(around, Kind::expression, mutant);
  if (!mutant.site) return false;

  mutant.site->operands = std::move(operands);
  if (binary->getType()->isIntegerType() &&
      (divides(binary->getOpcode()) || (change.opcode && divides(*change.opcode)))) {
    mutant.divisor = source_.outside_macros(binary->getRHS()->getSourceRange())->span;
  }
  return true;
}

/// Tries the one place that reads the table of which the node is an element.
bool Sites::choose_lookup(const Node& node, Mutant& mutant) {
  const std::optional<Lookup> lookup = tables_.lookup(node);
  if (!lookup || !lookup->read->in_body || in_constexpr_function(*lookup->read, source_) ||
      last_barrier(*lookup->read) != nullptr ||
      (lookup->read->holds & (Node::lambda | Node::destructor | Node::suspension | Node::label)) !=
          0) {
    return false;
  }
  const auto read = source_.outside_macros(lookup->read->stmt->getSourceRange());
  const auto name = source_.outside_macros(lookup->name->getSourceRange());
  const auto element = source_.outside_macros(lookup->element->getSourceRange());
  if (!read || !name || !element || read->file != element->file || !source_.can_stand_twice(*read))
    return false;
  mutant.site = Site{.span = read->span, .kind = Kind::lookup, .table = name->span};
  mutant.element = Element{element->span, lookup->index};
  return true;
}

void Sites::choose(const Node& node, const Change& change, Mutant& mutant) {
  if (choose_lookup(node, mutant)) return;
  const Node* barrier = last_barrier(node);
  if (barrier == nullptr && choose_probe(node, change, mutant)) return;

  std::optional<Value> edited = change.becomes;
  const clang::Expr* inner = nullptr;  // The last written expression on the way up.
  for (const Node* at = &node; at != nullptr && !at->as<clang::FunctionDecl>(); at = at->parent) {
    const clang::Expr* expr = at->expr();
    if (expr != nullptr && !is_implicit(*expr)) {
      if (at != &node) edited = inner ? value_after(*expr, *inner, edited, ast_) : std::nullopt;
      inner = expr;
    }
    if (at->as<clang::ReturnStmt>() && inner && edited &&
        changes_deduction(*at->function, *inner, *edited, ast_))
      return;
    if (expr == nullptr || at->in_type) inner = nullptr;
    if (at->as<clang::LambdaExpr>()) barrier = last_barrier(*at);

    if (barrier == nullptr && at->stmt != nullptr) {
      if (const auto kind = expr != nullptr ? kind_at(*at, edited) : std::nullopt) {
        mutant.site = site_at(*at, *kind, mutant);
      }
      if (!mutant.site && can_hold_statement(*at)) {
        mutant.site = site_at(*at, Kind::statement, mutant);
      }
      if (mutant.site) return;
    }
    if (at == barrier) barrier = nullptr;
  }
}

std::optional<Place> Sites::body(const Node& node) const {
  const auto* braces = node.as<clang::CompoundStmt>();
  const auto* function = braces != nullptr ? node.parent->as<clang::FunctionDecl>() : nullptr;
  if (function == nullptr || function->getParentFunctionOrMethod() != nullptr ||
      clang::isLambdaCallOperator(function) || braces->getBeginLoc().isMacroID() ||
      braces->getEndLoc().isMacroID()) {
    return std::nullopt;
  }
  return source_.outside_macros(braces->getSourceRange());
}

bool Sites::can_alternate(const Node& node, const Place& body) const {
  const auto& function = *node.parent->as<clang::FunctionDecl>();
  const clang::QualType result = function.getReturnType();
  return !function.isConstexpr() && (node.holds & (Node::label | Node::lambda)) == 0 &&
         source_.can_stand_twice(body) && !source_.uses("__COUNTER__", body) &&
         !llvm::StringRef(source_.text(body)).contains("pragma") &&
         !holds_identity(*node.stmt, result->isRecordType() || result->isDependentType());
}

std::optional<std::pair<std::string, Loop>> Sites::loop(const Node& node) const {
  const clang::Stmt* body = node.stmt != nullptr ? loop_body(*node.stmt) : nullptr;
  if (body == nullptr || node.stmt->getBeginLoc().isMacroID() || !allows_statements(node) ||
      isa<clang::AttributedStmt>(body) || source_.follows_pragma(*body)) {
    return std::nullopt;
  }
  if (const auto* once = node.as<clang::DoStmt>(); once && !once->getCond()->isValueDependent()) {
    bool repeats = true;
    if (once->getCond()->EvaluateAsBooleanCondition(repeats, ast_) && !repeats) return std::nullopt;
  }
  for (const Node* outer = &node; outer != nullptr; outer = outer->parent) {
    if (is_held_by_pragma(*outer)) return std::nullopt;
  }
  const auto start = source_.extent(ast_.getSourceManager().getExpansionLoc(body->getBeginLoc()));
  if (!start) return std::nullopt;
  const bool in_constexpr =
      clang::isLambdaCallOperator(node.function) || node.function->isConstexpr();
  return {{start->file, {start->span.begin, in_constexpr}}};
}

}  // namespace evomut
