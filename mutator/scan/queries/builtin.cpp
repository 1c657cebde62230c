#include "mutator/scan/queries/builtin.h"

#include "mutator/scan/queries/equivalence.h"
#include "mutator/scan/queries/integers.h"
#include "mutator/scan/queries/trial.h"
#include "mutator/scan/scanner/context.h"

namespace evomut {
namespace {

using clang::BinaryOperator;
using clang::BinaryOperatorKind;

/// Higher binds tighter.
int precedence(BinaryOperatorKind opcode) {
  // Clang lists the operators from the tightest down. These start a new level.
  constexpr std::array kLevels = {clang::BO_Mul,  clang::BO_Add,  clang::BO_Shl, clang::BO_Cmp,
                                  clang::BO_LT,   clang::BO_EQ,   clang::BO_And, clang::BO_Xor,
                                  clang::BO_Or,   clang::BO_LAnd, clang::BO_LOr, clang::BO_Assign,
                                  clang::BO_Comma};
  return static_cast<int>(kLevels.end() - std::ranges::upper_bound(kLevels, opcode));
}

/// The operators that a lookup from the expression finds. Sema adds those of the operands.
clang::UnresolvedSet<8> visible_overloads(clang::OverloadedOperatorKind kind,
                                          const clang::Expr& where, const Scene& scene) {
  clang::UnresolvedSet<8> found;
  const auto name = scene.ast().DeclarationNames.getCXXOperatorName(kind);
  for (const clang::DeclContext* context = scene.owner(where)->getDeclContext();
       context != nullptr && found.empty(); context = context->getParent()) {
    if (!context->isFileContext()) continue;
    for (clang::NamedDecl* decl : context->lookup(name)) found.addDecl(decl);
    for (const auto* directive : context->using_directives()) {
      for (auto* decl : directive->getNominatedNamespace()->lookup(name)) found.addDecl(decl);
    }
  }
  return found;
}

clang::Expr* for_sema(const clang::Expr& operand) { return const_cast<clang::Expr*>(&operand); }

const clang::Expr* build_binary(BinaryOperatorKind opcode, const clang::Expr& left,
                                const clang::Expr& right, const Binary& place, Scene& scene) {
  return scene.attempt([&] {
    if (!left.getType()->isOverloadableType() && !right.getType()->isOverloadableType()) {
      return scene.sema().CreateBuiltinBinOp(place.token, opcode, for_sema(left), for_sema(right));
    }
    const auto kind = BinaryOperator::getOverloadedOperator(opcode);
    auto overloads = visible_overloads(kind, *place.expr, scene);
    if (const auto rewritten = clang::getRewrittenOverloadedOperator(kind)) {
      const auto more = visible_overloads(rewritten, *place.expr, scene);
      overloads.append(more.begin(), more.end());
    }
    return scene.sema().CreateOverloadedBinOp(place.token, opcode, overloads, for_sema(left),
                                              for_sema(right));
  });
}

/// The types whose comparison the standard library uses to compare this one.
std::vector<clang::QualType> compared_parts(clang::QualType type) {
  const auto* instance =
      dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  if (instance == nullptr || !instance->isInStdNamespace()) return {};
  static const std::map<llvm::StringRef, unsigned> kCounts = {
      {"array", 1}, {"deque", 1},    {"forward_list", 1},  {"list", 1},   {"map", 2},
      {"pair", 2},  {"multimap", 2}, {"move_iterator", 1}, {"queue", 1},  {"set", 1},
      {"stack", 1}, {"multiset", 1}, {"tuple", 1},         {"vector", 1}, {"reverse_iterator", 1}};
  const auto count = kCounts.find(instance->getName());
  if (count == kCounts.end()) return {};
  auto arguments = instance->getTemplateArgs().asArray().take_front(count->second);
  if (arguments[0].getKind() == clang::TemplateArgument::Pack)
    arguments = arguments[0].getPackAsArray();
  std::vector<clang::QualType> parts;
  for (const auto& argument : arguments)
    parts.push_back(argument.getAsType().getNonReferenceType());
  return parts;
}

/// The library declares every comparison for its containers, but some fail once instantiated.
bool parts_compare(clang::QualType type, BinaryOperatorKind opcode, const Binary& place,
                   Scene& scene) {
  const auto basic = BinaryOperator::isEqualityOp(opcode) ? clang::BO_EQ : clang::BO_LT;
  return llvm::all_of(compared_parts(type), [&](clang::QualType part) {
    const clang::Expr* value = stand_in(scene, {part.withConst(), clang::VK_LValue});
    return build_binary(basic, *value, *value, place, scene) != nullptr &&
           parts_compare(part, basic, place, scene);
  });
}

void add_parentheses(const clang::Expr& expr, const Scene& scene, std::vector<Rewrite>& edits) {
  if (scene.text(expr).empty()) return;  // Part of it comes from a macro's body.
  edits.push_back(insert_before(expr.getSourceRange(), "("));
  edits.push_back(insert_after(expr.getSourceRange(), ")"));
}

/// Whether the expression, with this operator, would fall apart in what is around it.
bool needs_outer_parentheses(const Binary& binary, BinaryOperatorKind opcode, const Scene& scene) {
  const Node* node = scene.node(*binary.expr);
  const Node* around = node->parent;
  while (around->stmt != nullptr && is_implicit(*around->stmt)) around = around->parent;
  if (const auto outer = around->stmt != nullptr ? as_binary(*around->stmt) : std::nullopt) {
    const int margin = outer->right == binary.expr ? 1 : 0;
    if (precedence(opcode) != precedence(binary.opcode) &&
        precedence(opcode) < precedence(outer->opcode) + margin) {
      return true;
    }
  }
  if (!BinaryOperator::getOpcodeStr(opcode).starts_with(">")) return false;
  for (; node->expr() != nullptr && !node->as<clang::ParenExpr>(); node = node->parent) {
    if (node->in_type) return true;  // It would close the template's arguments.
  }
  return false;
}

std::vector<Rewrite> swap_edits(const Binary& binary, BinaryOperatorKind opcode,
                                const Scene& scene) {
  std::vector<Rewrite> edits = {replace(binary.token, BinaryOperator::getOpcodeStr(opcode).str())};
  if (needs_outer_parentheses(binary, opcode, scene)) add_parentheses(*binary.expr, scene, edits);
  if (precedence(opcode) <= precedence(binary.opcode)) return edits;
  if (const auto left = as_binary(*binary.left);
      left && precedence(left->opcode) < precedence(opcode)) {
    add_parentheses(*left->expr, scene, edits);
  }
  if (const auto right = as_binary(*binary.right);
      right && precedence(right->opcode) <= precedence(opcode)) {
    add_parentheses(*right->expr, scene, edits);
  }
  return edits;
}

Change swapped(const Binary& binary, BinaryOperatorKind opcode, Scene& scene) {
  Change change{
      .at = binary.token,
      .words = fmt::format("replace {} with {}", BinaryOperator::getOpcodeStr(binary.opcode).str(),
                           BinaryOperator::getOpcodeStr(opcode).str()),
      .edits = swap_edits(binary, opcode, scene),
      .node = binary.expr};
  if (binary.left->isTypeDependent() || binary.right->isTypeDependent()) return change;

  const clang::Expr* built = build_binary(opcode, *binary.left, *binary.right, binary, scene);
  if (built == nullptr || !constant_fits(*built, *binary.expr, scene) ||
      (BinaryOperator::isComparisonOp(opcode) &&
       !parts_compare(binary.left->getType(), opcode, binary, scene))) {
    change.is_invalid = true;
    return change;
  }
  change.becomes = value_of(*built);
  const auto* builtin = dyn_cast<BinaryOperator>(binary.expr);
  if (builtin == nullptr || !isa<BinaryOperator>(built)) return change;
  change.opcode = opcode;
  change.proof = proof_of_swap(*builtin, opcode, scene);
  return change;
}

bool is_stream_operation(const Binary& binary) {
  return BinaryOperator::isShiftOp(binary.opcode) && !isa<BinaryOperator>(binary.expr) &&
         binary.expr->isLValue();
}

}  // namespace

std::optional<Binary> as_binary(const clang::Stmt& stmt) {
  if (const auto* binary = dyn_cast<BinaryOperator>(&stmt)) {
    return Binary{binary, binary->getOpcode(), binary->getOperatorLoc(),
                  &as_written(*binary->getLHS()), &as_written(*binary->getRHS())};
  }
  if (const auto* rewritten = dyn_cast<clang::CXXRewrittenBinaryOperator>(&stmt)) {
    return Binary{rewritten, rewritten->getOperator(), rewritten->getOperatorLoc(),
                  &as_written(*rewritten->getLHS()), &as_written(*rewritten->getRHS())};
  }
  const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&stmt);
  if (call == nullptr || !call->isInfixBinaryOp() || as_unary(stmt)) return std::nullopt;
  return Binary{call, BinaryOperator::getOverloadedOpcode(call->getOperator()),
                call->getOperatorLoc(), &as_written(*call->getArg(0)),
                &as_written(*call->getArg(1))};
}

std::optional<Unary> as_unary(const clang::Stmt& stmt) {
  if (const auto* unary = dyn_cast<clang::UnaryOperator>(&stmt)) {
    return Unary{unary, unary->getOpcode(), unary->getOperatorLoc(),
                 &as_written(*unary->getSubExpr())};
  }
  const auto* call = dyn_cast<clang::CXXOperatorCallExpr>(&stmt);
  if (call == nullptr) return std::nullopt;
  const clang::OverloadedOperatorKind kind = call->getOperator();
  const bool steps = kind == clang::OO_PlusPlus || kind == clang::OO_MinusMinus;
  const bool is_postfix = call->getNumArgs() == 2;
  constexpr std::array kPrefixes = {clang::OO_Plus, clang::OO_Minus, clang::OO_Star,
                                    clang::OO_Amp,  clang::OO_Tilde, clang::OO_Exclaim};
  if (!steps && (is_postfix || !llvm::is_contained(kPrefixes, kind))) return std::nullopt;
  return Unary{call, clang::UnaryOperator::getOverloadedOpcode(kind, is_postfix),
               call->getOperatorLoc(), &as_written(*call->getArg(0))};
}

void swap_operator(const clang::Stmt& stmt, std::initializer_list<BinaryOperatorKind> family,
                   Scene& scene) {
  const auto binary = as_binary(stmt);
  if (!binary || !llvm::is_contained(family, binary->opcode) || !scene.is_written(binary->token) ||
      is_stream_operation(*binary) || isa<clang::InitListExpr>(binary->right)) {
    return;
  }
  std::vector<Change> changes;
  for (const BinaryOperatorKind opcode : family) {
    if (opcode == binary->opcode) continue;
    changes.push_back(swapped(*binary, opcode, scene));
    changes.back().attribute = static_cast<int>(changes.size());
  }
  if (std::ranges::all_of(changes, &Change::is_invalid)) return;
  for (const Change& change : changes) scene.add(change);
}

Change with_unary(Change change, clang::UnaryOperatorKind opcode, const clang::Expr& operand,
                  Scene& scene) {
  if (operand.isTypeDependent()) return change;
  const auto& original = *cast<clang::Expr>(change.node);
  const clang::Expr* built = scene.attempt([&] {
    const clang::SourceLocation here = original.getExprLoc();
    if (!operand.getType()->isOverloadableType()) {
      return scene.sema().CreateBuiltinUnaryOp(here, opcode, for_sema(operand));
    }
    const auto kind = clang::UnaryOperator::getOverloadedOperator(opcode);
    return scene.sema().CreateOverloadedUnaryOp(
        here, opcode, visible_overloads(kind, original, scene), for_sema(operand));
  });
  if (built == nullptr || !constant_fits(*built, original, scene)) {
    change.is_invalid = true;
  } else {
    change.becomes = value_of(*built);
  }
  return change;
}

const clang::Expr* as_numeric_read(const clang::Stmt& stmt, const Scene& scene) {
  if (!isa<clang::DeclRefExpr, clang::MemberExpr>(stmt) ||
      !isa<clang::VarDecl, clang::FieldDecl, clang::BindingDecl>(referent(stmt))) {
    return nullptr;
  }
  const auto* name = cast<clang::Expr>(&stmt);
  const clang::QualType type = name->getType();
  const bool is_number =
      type->isBuiltinType() && type->isArithmeticType() && !type->isBooleanType();
  return is_number && name->isGLValue() && scene.is_written(name->getExprLoc()) &&
                 is_read(*scene.node(stmt))
             ? name
             : nullptr;
}

}  // namespace evomut
