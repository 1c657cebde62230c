#include "mutator/scan/scanner/tables.h"

#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

/// The switches of a table nest, and compilers limit that.
constexpr std::uint64_t kMostElements = 1024;

std::uint64_t element_count(clang::QualType type, const clang::ASTContext& ast) {
  const clang::ConstantArrayType* array = ast.getAsConstantArrayType(type);
  return array == nullptr ? 1 : ast.getConstantArrayElementCount(array);
}

bool is_private_table(const clang::VarDecl& variable, const clang::ASTContext& ast) {
  const clang::QualType type = variable.getType();
  return variable.getStorageDuration() == clang::SD_Static && !variable.isTemplated() &&
         (variable.isStaticLocal() || !variable.isExternallyVisible()) &&
         type->isConstantArrayType() && ast.getBaseElementType(type)->isArithmeticType() &&
         !ast.getBaseElementType(type).isVolatileQualified() &&
         element_count(type, ast) <= kMostElements;
}

}  // namespace

std::optional<Lookup> Tables::lookup(const Node& node) {
  const auto* table = dyn_cast_or_null<clang::VarDecl>(node.owner);
  if (table == nullptr || node.expr() == nullptr || node.in_instance ||
      !is_private_table(*table, ast_) || !table->hasInit()) {
    return std::nullopt;
  }
  std::optional<Lookup> found = only_read(*table, node);
  if (!found) return std::nullopt;
  const auto [indices, is_new] = indices_.try_emplace(table);
  if (is_new) index(*table->getInit(), 0, indices->second);
  const auto* sign = node.parent->as<clang::UnaryOperator>();
  found->element = sign != nullptr ? sign : node.expr();
  const auto place = indices->second.find(found->element);
  if (place == indices->second.end()) return std::nullopt;
  found->index = place->second;
  return found;
}

std::optional<Lookup> Tables::only_read(const clang::VarDecl& table, const Node& near) const {
  std::optional<Lookup> found;
  for (const clang::Expr* use : tree_.uses(table)) {
    const Node* read = tree_.find(*use, near);
    if (read->is_unevaluated) continue;
    if (found || read->in_template || read->in_instance) return std::nullopt;
    while (read->expr()->getType()->isArrayType()) {
      read = outermost(*read).parent;
      if (!read->as<clang::ArraySubscriptExpr>()) return std::nullopt;
    }
    if (!is_read(*read)) return std::nullopt;
    found = {.read = read, .name = use};
  }
  return found;
}

void Tables::index(const clang::Expr& initialiser, std::uint64_t first, Indices& indices) const {
  const clang::Expr& written = as_written(initialiser);
  if (const auto* braces = dyn_cast<clang::InitListExpr>(&written)) {
    for (const clang::Expr* part :
         (braces->isSemanticForm() ? braces : braces->getSemanticForm())->inits()) {
      index(*part, first, indices);
      first += element_count(part->getType(), ast_);
    }
    return;
  }
  const auto* sign = dyn_cast<clang::UnaryOperator>(&written);
  if (isa<clang::IntegerLiteral, clang::CXXBoolLiteralExpr, clang::FloatingLiteral>(
          sign != nullptr ? sign->getSubExpr() : &written)) {
    indices[&written] = first;
  }
}

}  // namespace evomut
