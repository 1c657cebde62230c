#include "mutator/scan/queries/equivalence.h"

#include "mutator/scan/queries/code.h"
#include "mutator/scan/queries/integers.h"
#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

/// How the left side of a comparison may stand to the right one.
enum Relation : unsigned { below = 1, level = 2, above = 4 };

unsigned true_for(clang::BinaryOperatorKind opcode) {
  const auto is_any = [&](auto... opcodes) { return ((opcode == opcodes) || ...); };
  return (is_any(clang::BO_LT, clang::BO_LE, clang::BO_NE) ? below : 0U) |
         (is_any(clang::BO_LE, clang::BO_EQ, clang::BO_GE) ? level : 0U) |
         (is_any(clang::BO_GT, clang::BO_GE, clang::BO_NE) ? above : 0U);
}

unsigned possible_relations(const Bounds& left, const Bounds& right) {
  const auto is_less = [](const llvm::APSInt& a, const llvm::APSInt& b) {
    return llvm::APSInt::compareValues(a, b) < 0;
  };
  return (is_less(left.least, right.most) ? below : 0U) |
         (is_less(left.most, right.least) || is_less(right.most, left.least) ? 0U : level) |
         (is_less(right.least, left.most) ? above : 0U);
}

std::string relations_in_words(unsigned relations) {
  std::vector<std::string> words;
  if ((relations & below) != 0) words.emplace_back("less than");
  if ((relations & above) != 0) words.emplace_back("greater than");
  if ((relations & level) != 0) words.emplace_back("equal to");
  return llvm::join(words, " or ");
}

bool is_integral(const clang::Expr& expr) {
  return !expr.isTypeDependent() && !expr.getType().isNull() &&
         expr.getType()->isIntegralOrEnumerationType();
}

/// The integer inside the conversions that keep its value, and inside those to `target`.
const clang::Expr& unconverted(const clang::Expr& expr, const Scene& scene,
                               clang::QualType target = {}) {
  const auto* conversion = dyn_cast<clang::CastExpr>(expr.IgnoreParens());
  if (conversion == nullptr ||
      !llvm::is_contained({clang::CK_LValueToRValue, clang::CK_NoOp, clang::CK_IntegralCast},
                          conversion->getCastKind())) {
    return *expr.IgnoreParens();
  }
  const clang::ASTContext& ast = scene.ast();
  const clang::QualType type = conversion->getType();
  const Bounds from = bounds_of(*conversion->getSubExpr(), ast);
  const bool is_idle = (holds_value(type, from.least, ast) && holds_value(type, from.most, ast)) ||
                       (!target.isNull() && ast.hasSameUnqualifiedType(type, target));
  return is_idle ? unconverted(*conversion->getSubExpr(), scene, target) : *conversion;
}

/// The branch or loop of which the comparison is the whole condition. May be null.
template <class Branch>
const Branch* decided_by(const clang::BinaryOperator& comparison, const Scene& scene) {
  const auto* branch = dyn_cast_or_null<Branch>(scene.written_parent(comparison));
  const clang::Expr* condition = branch != nullptr ? branch->getCond() : nullptr;
  return condition != nullptr && condition->IgnoreParenImpCasts() == &comparison ? branch : nullptr;
}

/// The local variable that the operand names, if nothing but `step` can change it.
const clang::VarDecl* steady_variable(const clang::Expr& operand, const clang::Stmt* step,
                                      const Scene& scene) {
  const auto* variable = dyn_cast_or_null<clang::VarDecl>(referent(*operand.IgnoreParenImpCasts()));
  const auto leaves_alone = [&](const clang::Expr* use) {
    return is_read(*scene.node(*use)) || (step != nullptr && scene.written_parent(*use) == step);
  };
  const bool is_steady = variable != nullptr && variable->hasLocalStorage() &&
                         variable->getType()->isIntegerType() &&
                         !variable->getType().isVolatileQualified() &&
                         llvm::all_of(scene.uses(*variable), leaves_alone);
  return is_steady ? variable : nullptr;
}

/// `for (int i = 0; i < 8; ++i)`, where i meets the bound before it can pass it or wrap.
bool counts_up_to_bound(const clang::BinaryOperator& comparison, const Scene& scene) {
  const auto* loop = decided_by<clang::ForStmt>(comparison, scene);
  if (loop == nullptr || (true_for(comparison.getOpcode()) & level) != 0) return false;
  const auto* start = dyn_cast_or_null<clang::DeclStmt>(loop->getInit());
  const auto* step = dyn_cast_or_null<clang::UnaryOperator>(loop->getInc());
  if (start == nullptr || step == nullptr || !step->isIncrementOp()) return false;
  const clang::VarDecl* counter = steady_variable(*comparison.getLHS(), step, scene);
  if (counter == nullptr || !llvm::is_contained(start->decls(), counter) || !counter->hasInit() ||
      !is_integral(*counter->getInit())) {
    return false;
  }
  const Bounds first = bounds_of(*counter->getInit(), scene.ast());
  const Bounds bound = bounds_of(*comparison.getRHS(), scene.ast());
  return first.least.isNonNegative() && (possible_relations(first, bound) & above) == 0 &&
         holds_value(counter->getType(), bound.most, scene.ast()) &&
         (bound.is_constant() || steady_variable(*comparison.getRHS(), nullptr, scene) != nullptr);
}

/// Whether the two are the comparison's sides, in any order, as values of their own type.
bool are_sides(const clang::Expr& one, const clang::Expr& other,
               const clang::BinaryOperator& comparison, const Scene& scene) {
  const auto is_side = [&](const clang::Expr& value, const clang::Expr* side) {
    return is_integral(value) && same_pure_value(scene, unconverted(value, scene, value.getType()),
                                                 unconverted(*side, scene));
  };
  return (is_side(one, comparison.getLHS()) && is_side(other, comparison.getRHS())) ||
         (is_side(one, comparison.getRHS()) && is_side(other, comparison.getLHS()));
}

/// `a < b ? a : b` and `if (a < b) b = a;`, in which a tie may go either way.
bool only_picks_a_side(const clang::BinaryOperator& comparison, const Scene& scene) {
  if (const auto* choice = decided_by<clang::ConditionalOperator>(comparison, scene)) {
    return (choice->isPRValue() || is_read(*scene.node(*choice))) &&
           are_sides(*choice->getTrueExpr(), *choice->getFalseExpr(), comparison, scene);
  }
  const auto* branch = decided_by<clang::IfStmt>(comparison, scene);
  if (branch == nullptr || branch->getElse() != nullptr) return false;
  const auto* copy = dyn_cast<clang::BinaryOperator>(branch->getThen()->IgnoreContainers());
  return copy != nullptr && copy->getOpcode() == clang::BO_Assign &&
         are_sides(*copy->getLHS(), *copy->getRHS(), comparison, scene);
}

std::string proof_of_comparison(const clang::BinaryOperator& comparison,
                                clang::BinaryOperatorKind other, const Scene& scene) {
  const Bounds left = bounds_of(*comparison.getLHS(), scene.ast());
  const Bounds right = bounds_of(*comparison.getRHS(), scene.ast());
  // Such as a check of the compiler's version, which is not Clang's in the build.
  if (left.is_constant() && right.is_constant()) return "";

  const unsigned telling = true_for(comparison.getOpcode()) ^ true_for(other);
  if ((telling & possible_relations(left, right)) == 0) {
    return fmt::format("the left side is never {} the right", relations_in_words(telling));
  }
  if (telling == above && counts_up_to_bound(comparison, scene)) {
    return "the counter meets its bound before it can pass it";
  }
  if (telling == level && only_picks_a_side(comparison, scene)) {
    return "where the sides are equal, either branch gives the same";
  }
  return "";
}

/// The right side with which the operator gives its left side, if there is one.
std::optional<std::int64_t> neutral_operand(clang::BinaryOperatorKind opcode) {
  using clang::BinaryOperator;
  if (BinaryOperator::isCompoundAssignmentOp(opcode)) {
    opcode = BinaryOperator::getOpForCompoundAssignment(opcode);
  }
  if (opcode == clang::BO_Mul || opcode == clang::BO_Div) return 1;
  if (BinaryOperator::isAdditiveOp(opcode) || BinaryOperator::isShiftOp(opcode) ||
      opcode == clang::BO_Or || opcode == clang::BO_Xor) {
    return 0;
  }
  return std::nullopt;
}

}  // namespace

std::string proof_of_swap(const clang::BinaryOperator& binary, clang::BinaryOperatorKind other,
                          const Scene& scene) {
  const clang::Expr& left = *binary.getLHS();
  const clang::Expr& right = *binary.getRHS();
  // Where a macro's body holds a part of it, the other operator may take other operands.
  if (binary.isLogicalOp() || !is_integral(right) || scene.text(left).empty() ||
      scene.text(right).empty()) {
    return "";
  }
  if (binary.isComparisonOp()) return proof_of_comparison(binary, other, scene);

  const auto neutral = neutral_operand(binary.getOpcode());
  if (!neutral || neutral != neutral_operand(other)) return "";
  const Bounds operand = bounds_of(right, scene.ast());
  if (operand.is_constant() && operand.least == *neutral) {
    return fmt::format("with {} on the right, both give the left side", *neutral);
  }
  const bool are_apart =
      binary.isBitwiseOp() && llvm::KnownBits::haveNoCommonBitsSet(known_bits(left, scene.ast()),
                                                                   known_bits(right, scene.ast()));
  return are_apart ? "the sides have no bit in common" : "";
}

std::string proof_of_moved_step(const Unary& step, const Scene& scene) {
  // The two forms of the project's own operator are two functions, and may differ.
  const auto* call = dyn_cast<clang::CallExpr>(step.expr);
  const clang::FunctionDecl* callee = call != nullptr ? call->getDirectCallee() : nullptr;
  const bool is_standard = callee != nullptr && !scene.is_written(callee->getLocation()) &&
                           scene.ast().getSourceManager().isInSystemHeader(callee->getLocation());
  const clang::QualType operand = step.operand->getType();
  const bool is_built_in =
      operand->isPointerType() || (call == nullptr && !operand->isDependentType());
  return (is_built_in || is_standard) && scene.is_discarded(*step.expr) ? "nothing uses the value"
                                                                        : "";
}

}  // namespace evomut
