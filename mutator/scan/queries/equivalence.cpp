#include "mutator/scan/queries/equivalence.h"

#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

/// How the left operand may stand to the right one.
enum Relation : unsigned { below = 1, level = 2, above = 4 };

unsigned true_for(clang::BinaryOperatorKind opcode) {
  const auto is_any = [&](auto... opcodes) { return ((opcode == opcodes) || ...); };
  return (is_any(clang::BO_LT, clang::BO_LE, clang::BO_NE) ? below : 0U) |
         (is_any(clang::BO_LE, clang::BO_EQ, clang::BO_GE) ? level : 0U) |
         (is_any(clang::BO_GT, clang::BO_GE, clang::BO_NE) ? above : 0U);
}

std::optional<llvm::APSInt> integer_value(const clang::Expr& expr, const Scene& scene) {
  return expr.isValueDependent() ? std::nullopt : expr.getIntegerConstantExpr(scene.ast());
}

bool is_integer(const clang::Expr& expr, std::int64_t wanted, const Scene& scene) {
  const auto value = integer_value(expr, scene);
  return value && *value == wanted;
}

bool is_never_negative(const clang::Expr& operand) {
  const clang::QualType type = operand.IgnoreParenImpCasts()->getType();
  return type->isBuiltinType() && type->isUnsignedIntegerType() &&
         !type->isSpecificBuiltinType(clang::BuiltinType::Char_U);
}

/// The local variable that the operand names, if nothing but `step` may change it.
const clang::VarDecl* steady_variable(const clang::Expr& operand, const clang::Stmt* step,
                                      const Scene& scene) {
  const auto* variable = dyn_cast_or_null<clang::VarDecl>(referent(*operand.IgnoreParenImpCasts()));
  const auto leaves_alone = [&](const clang::Expr* use) {
    return is_read(*scene.node(*use)) || (step != nullptr && scene.written_parent(*use) == step);
  };
  return variable != nullptr && variable->hasLocalStorage() &&
                 variable->getType()->isIntegerType() &&
                 llvm::all_of(scene.uses(*variable), leaves_alone)
             ? variable
             : nullptr;
}

/// `for (int i = 0; i < n; ++i)`, where i meets n before it can pass it.
bool counts_up_to_bound(const clang::BinaryOperator& binary, const Scene& scene) {
  const auto* loop = dyn_cast_or_null<clang::ForStmt>(scene.written_parent(binary));
  if (loop == nullptr || loop->getCond() != &binary || binary.getOpcode() != clang::BO_LT)
    return false;
  const auto* step = dyn_cast_or_null<clang::UnaryOperator>(loop->getInc());
  const auto* start = dyn_cast_or_null<clang::DeclStmt>(loop->getInit());
  const clang::VarDecl* counter = steady_variable(*binary.getLHS(), step, scene);
  if (step == nullptr || !step->isIncrementOp() || start == nullptr || counter == nullptr ||
      !llvm::is_contained(start->decls(), counter) || !counter->hasInit() ||
      !is_integer(*counter->getInit(), 0, scene)) {
    return false;
  }
  // A narrow counter wraps.
  if (scene.ast().isPromotableIntegerType(counter->getType())) return false;
  const clang::Expr& bound = *binary.getRHS();
  if (const auto value = integer_value(bound, scene)) return value->isNonNegative();
  return is_never_negative(bound) && steady_variable(bound, nullptr, scene) != nullptr;
}

/// `if (a > b) b = a;`, which changes nothing where the two are equal.
bool only_copies_operand(const clang::BinaryOperator& binary, const Scene& scene) {
  const auto* branch = dyn_cast_or_null<clang::IfStmt>(scene.written_parent(binary));
  if (branch == nullptr || branch->getCond() != &binary || branch->getElse() != nullptr)
    return false;
  const auto* copy = dyn_cast<clang::BinaryOperator>(branch->getThen()->IgnoreContainers());
  if (copy == nullptr || copy->getOpcode() != clang::BO_Assign ||
      copy->getType().isVolatileQualified() || !copy->getType()->isIntegerType()) {
    return false;
  }
  const auto same = [&](const clang::Expr* one, const clang::Expr* other) {
    llvm::FoldingSetNodeID first;
    llvm::FoldingSetNodeID second;
    one->IgnoreImpCasts()->Profile(first, scene.ast(), /*Canonical=*/true);
    other->IgnoreImpCasts()->Profile(second, scene.ast(), /*Canonical=*/true);
    return first == second && !one->HasSideEffects(scene.ast());
  };
  const auto copies = [&](const clang::Expr* from, const clang::Expr* to) {
    return scene.ast().hasSameUnqualifiedType(from->IgnoreImpCasts()->getType(), copy->getType()) &&
           same(from, copy->getRHS()) && same(to, copy->getLHS());
  };
  return copies(binary.getLHS(), binary.getRHS()) || copies(binary.getRHS(), binary.getLHS());
}

/// Those that cannot occur, or in which the comparison's value does not matter.
unsigned idle_relations(const clang::BinaryOperator& binary, const Scene& scene) {
  const clang::Expr& left = *binary.getLHS();
  const clang::Expr& right = *binary.getRHS();
  if (is_never_negative(left) && is_integer(right, 0, scene)) return below;
  if (is_never_negative(right) && is_integer(left, 0, scene)) return above;
  if (counts_up_to_bound(binary, scene)) return above;
  return only_copies_operand(binary, scene) ? level : 0U;
}

}  // namespace

bool means_the_same(const clang::BinaryOperator& binary, clang::BinaryOperatorKind other,
                    const Scene& scene) {
  if (!binary.getLHS()->getType()->isIntegerType() || !binary.getRHS()->getType()->isIntegerType())
    return false;
  const clang::BinaryOperatorKind own = binary.getOpcode();
  if (binary.isComparisonOp())
    return ((true_for(own) ^ true_for(other)) & ~idle_relations(binary, scene)) == 0;
  const auto both_leave = [&](std::int64_t neutral,
                              std::initializer_list<clang::BinaryOperatorKind> family) {
    return llvm::is_contained(family, own) && llvm::is_contained(family, other) &&
           is_integer(*binary.getRHS(), neutral, scene);
  };
  return both_leave(1, {clang::BO_Mul, clang::BO_Div}) ||
         both_leave(0, {clang::BO_Add, clang::BO_Sub, clang::BO_Shl, clang::BO_Shr, clang::BO_Or,
                        clang::BO_Xor});
}

}  // namespace evomut
