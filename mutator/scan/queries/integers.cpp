#include "mutator/scan/queries/integers.h"

#include <llvm/Support/SaveAndRestore.h>

#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

bool is_other_case(const llvm::APSInt& value, const Node& label, const clang::ASTContext& ast) {
  const Node* around = &label;
  while (!around->as<clang::SwitchStmt>()) around = around->parent;
  for (const clang::SwitchCase* other = around->as<clang::SwitchStmt>()->getSwitchCaseList();
       other != nullptr; other = other->getNextSwitchCase()) {
    const auto* valued = dyn_cast<clang::CaseStmt>(other);
    if (valued && valued != label.stmt && !valued->getLHS()->isValueDependent() &&
        llvm::APSInt::isSameValue(valued->getLHS()->EvaluateKnownConstInt(ast), value)) {
      return true;
    }
  }
  return false;
}

bool is_array_size(const Node& node) {
  const auto* declared = node.parent->as<clang::DeclaratorDecl>();
  if (!node.in_type || declared == nullptr || !declared->getTypeSourceInfo()) return false;
  for (clang::TypeLoc type = declared->getTypeSourceInfo()->getTypeLoc(); type;
       type = type.getNextTypeLoc()) {
    const auto array = type.getAs<clang::ArrayTypeLoc>();
    if (array && array.getSizeExpr() == node.stmt) return true;
  }
  return false;
}

/// How many indices there are, if the node is the index in `std::get<INDEX>(tuple)`.
std::optional<unsigned> index_limit(const Node& node) {
  const auto* name = node.in_type ? node.parent->as<clang::DeclRefExpr>() : nullptr;
  const auto* get = name != nullptr ? dyn_cast<clang::FunctionDecl>(name->getDecl()) : nullptr;
  if (get == nullptr || get->getNumParams() != 1 || !get->isInStdNamespace() ||
      get->getNameAsString() != "get") {
    return std::nullopt;
  }
  const auto* tuple = dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(
      get->getParamDecl(0)->getType().getNonReferenceType()->getAsCXXRecordDecl());
  if (tuple == nullptr) return std::nullopt;
  const clang::TemplateArgument& last = tuple->getTemplateArgs().asArray().back();
  if (last.getKind() == clang::TemplateArgument::Pack) return last.pack_size();
  return tuple->getName() == "array" ? last.getAsIntegral().getZExtValue() : 2;
}

/// The largest piece of arithmetic that the node is part of.
const Node& whole_sum(const Node& node) {
  const Node& outer = outermost(node);
  const Node& around = *outer.parent;
  const bool goes_on =
      !outer.in_type &&
      isa_and_nonnull<clang::BinaryOperator, clang::UnaryOperator, clang::ConditionalOperator,
                      clang::ExplicitCastExpr>(around.stmt);
  return goes_on ? whole_sum(around) : node;
}

/// The value of `whole` with `edited` in the place of `part`, which has its type.
std::optional<llvm::APSInt> value_with(const Node& whole, const Node& part,
                                       const clang::Expr& edited, const clang::ASTContext& ast) {
  if (&whole == &part) return exact_value(edited, ast);
  const Node* taken = &part;
  while (taken->expr()->isGLValue() && taken->parent != &whole) taken = taken->parent;
  clang::Stmt*& slot =
      *llvm::find(const_cast<clang::Stmt*>(taken->parent->stmt)->children(), taken->stmt);
  const llvm::SaveAndRestore<clang::Stmt*> swapped(slot, const_cast<clang::Expr*>(&edited));
  return exact_value(*whole.expr(), ast);
}

std::optional<llvm::KnownBits> bits_of_result(const clang::BinaryOperator& binary,
                                              const clang::ASTContext& ast) {
  if (!binary.isBitwiseOp() && !binary.isShiftOp()) return std::nullopt;
  const llvm::KnownBits left = known_bits(*binary.getLHS(), ast);
  const llvm::KnownBits right = known_bits(*binary.getRHS(), ast);
  if (binary.getOpcode() == clang::BO_And) return left & right;
  if (binary.getOpcode() == clang::BO_Or) return left | right;
  if (binary.getOpcode() == clang::BO_Xor) return left ^ right;
  if (!right.isConstant() || right.getConstant().uge(left.getBitWidth())) return std::nullopt;
  const llvm::KnownBits count = right.zextOrTrunc(left.getBitWidth());
  if (binary.getOpcode() == clang::BO_Shl) return llvm::KnownBits::shl(left, count);
  return binary.getType()->isSignedIntegerType() ? llvm::KnownBits::ashr(left, count)
                                                 : llvm::KnownBits::lshr(left, count);
}

}  // namespace

std::optional<llvm::APSInt> exact_value(const clang::Expr& expr, const clang::ASTContext& ast) {
  clang::APValue value;
  if (expr.isValueDependent() || !expr.getType()->isIntegralOrEnumerationType() ||
      !expr.isCXX11ConstantExpr(ast, &value) || !value.isInt())
    return std::nullopt;
  return value.getInt();
}

bool holds_value(clang::QualType type, const llvm::APSInt& value, const clang::ASTContext& ast) {
  if (type.isNull() || type->isDependentType() || !type->isIntegralOrEnumerationType()) return true;
  llvm::APSInt converted = value.extOrTrunc(ast.getIntWidth(type));
  converted.setIsSigned(type->isSignedIntegerOrEnumerationType());
  return llvm::APSInt::isSameValue(converted, value);
}

llvm::KnownBits known_bits(const clang::Expr& expr, const clang::ASTContext& ast) {
  const clang::Expr& bare = *expr.IgnoreParens();
  const unsigned width = ast.getIntWidth(bare.getType());
  if (const auto* binary = dyn_cast<clang::BinaryOperator>(&bare)) {
    if (auto bits = bits_of_result(*binary, ast)) return *bits;
  }
  const auto* conversion = dyn_cast<clang::CastExpr>(&bare);
  if (conversion != nullptr && (conversion->getCastKind() == clang::CK_IntegralCast ||
                                conversion->getCastKind() == clang::CK_NoOp)) {
    const clang::Expr& from = *conversion->getSubExpr();
    const llvm::KnownBits bits = known_bits(from, ast);
    return from.getType()->isSignedIntegerOrEnumerationType() ? bits.sextOrTrunc(width)
                                                              : bits.zextOrTrunc(width);
  }
  // Through is_constant_evaluated(), a constant may have another value while compiling.
  const auto value = exact_value(bare, ast);
  clang::Expr::EvalResult early;
  const bool is_fixed = value &&
                        bare.EvaluateAsInt(early, ast, clang::Expr::SE_NoSideEffects,
                                           /*InConstantContext=*/true) &&
                        llvm::APSInt::isSameValue(*value, early.Val.getInt());
  return is_fixed ? llvm::KnownBits::makeConstant(value->extOrTrunc(width))
                  : llvm::KnownBits(width);
}

Bounds bounds_of(const clang::Expr& expr, const clang::ASTContext& ast) {
  const llvm::KnownBits bits = known_bits(expr, ast);
  const bool is_signed = expr.getType()->isSignedIntegerOrEnumerationType();
  return {llvm::APSInt(is_signed ? bits.getSignedMinValue() : bits.getMinValue(), !is_signed),
          llvm::APSInt(is_signed ? bits.getSignedMaxValue() : bits.getMaxValue(), !is_signed)};
}

bool constant_fits(const clang::Expr& edited, const clang::Expr& original, const Scene& scene) {
  const clang::ASTContext& ast = scene.ast();
  const Node& part = *scene.node(original);
  const Node& whole = whole_sum(part);
  const Node& outer = outermost(whole);
  const clang::QualType braced = braced_type(outer);
  const auto* label = outer.parent->as<clang::CaseStmt>();
  const bool is_case = label != nullptr && label->getLHS() == outer.stmt;
  const auto* variable = outer.parent->as<clang::VarDecl>();
  // GCC takes a size that is no constant for that of a variable-length array.
  const bool must_be_constant =
      is_case || outer.parent->as<clang::EnumConstantDecl>() ||
      (outer.in_type ? !is_array_size(outer) : variable && variable->isConstexpr());
  const bool can_stand_in =
      &whole == &part ||
      (edited.isPRValue() && ast.hasSameUnqualifiedType(edited.getType(), original.getType()) &&
       (original.isPRValue() || is_read(part)));
  if ((braced.isNull() && !must_be_constant && !outer.in_type) || !can_stand_in ||
      !edited.getType()->isIntegralOrEnumerationType() || !exact_value(*whole.expr(), ast)) {
    return true;
  }

  const auto value = value_with(whole, part, edited, ast);
  if (!value) return !must_be_constant;
  if (is_array_size(outer)) return !value->isNegative() && value->getActiveBits() < 64;
  if (const auto limit = index_limit(outer)) return value->ult(*limit);
  if (is_case && is_other_case(*value, *outer.parent, ast)) return false;
  return holds_value(is_case ? outer.expr()->getType() : braced, *value, ast);
}

}  // namespace evomut
