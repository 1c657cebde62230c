// Operator: 45
// Fault: An integer literal n becomes n + 1; `true` and `false` swap.
// Groups: traditional
// Attributes: 1
// Example: `attempts < 3` => `attempts < 4`
// Killed by: a test on the boundary, or one that checks the exact value.

#include "mutator/scan/queries/integers.h"
#include "mutator/scan/scanner/context.h"

namespace evomut::crp {
namespace {

/// The value in the base of the old spelling, and with its suffix.
std::string respell(llvm::StringRef old, const llvm::APInt& value) {
  const bool is_hex = old.starts_with_insensitive("0x");
  const bool is_binary = old.starts_with_insensitive("0b");
  const bool is_octal = old.size() > 1 && old[0] == '0' && llvm::isDigit(old[1]);
  const llvm::StringRef prefix = old.take_front(is_hex || is_binary ? 2 : (is_octal ? 1 : 0));
  const llvm::StringRef digits = old.drop_front(prefix.size()).take_while([&](char digit) {
    return digit == '\'' || (is_hex ? llvm::isHexDigit(digit) : llvm::isDigit(digit));
  });
  const unsigned base = is_hex ? 16 : (is_binary ? 2 : (is_octal ? 8 : 10));
  std::string fresh = llvm::toString(value, base, /*Signed=*/false);
  if (digits == digits.lower()) fresh = llvm::StringRef(fresh).lower();
  const std::size_t width = digits.size() - digits.count('\'');
  if (fresh.size() < width) fresh.insert(0, width - fresh.size(), '0');
  return prefix.str() + fresh + old.drop_front(prefix.size() + digits.size()).str();
}

void propose(const clang::Expr& literal, const std::string& text, const clang::Expr& node,
             std::optional<Value> becomes, Scene& scene) {
  scene.add({.at = literal.getSourceRange(),
             .words = "replace " + scene.text(literal) + " with " + text,
             .edits = {replace(literal.getSourceRange(), text)},
             .node = &node,
             .becomes = becomes});
}

}  // namespace

void on_stmt(const clang::Stmt& stmt, Scene& scene) {
  if (const auto* truth = dyn_cast<clang::CXXBoolLiteralExpr>(&stmt)) {
    propose(*truth, truth->getValue() ? "false" : "true", *truth, value_of(*truth), scene);
  }
  const auto* number = dyn_cast<clang::IntegerLiteral>(&stmt);
  if (number == nullptr || !scene.is_written(number->getLocation())) return;
  // Clang makes up literals too, such as the 0 that marks a postfix operator.
  const std::string old = scene.text(stmt);
  if (old.empty() || !llvm::isDigit(old.front()) || is_null_constant(*scene.node(stmt))) return;

  const clang::QualType type = number->getType();
  const llvm::APInt value = number->getValue().zext(128) + 1;
  const bool keeps_type = value.getActiveBits() + (type->isSignedIntegerType() ? 1 : 0) <=
                          scene.ast().getIntWidth(type);
  const clang::QualType wide = keeps_type ? type : scene.ast().UnsignedLongLongTy;
  const unsigned width = scene.ast().getIntWidth(wide);
  const auto* next = clang::IntegerLiteral::Create(scene.ast(), value.trunc(width), wide, {});
  if (value.getActiveBits() > width || !constant_fits(*next, *number, scene)) return;

  const auto* quantity = dyn_cast_or_null<clang::UserDefinedLiteral>(scene.parent(stmt));
  const clang::Expr& node = quantity != nullptr ? *quantity : cast<clang::Expr>(stmt);
  propose(*number, respell(old, value), node,
          keeps_type ? std::optional(value_of(node)) : std::nullopt, scene);
}

}  // namespace evomut::crp
