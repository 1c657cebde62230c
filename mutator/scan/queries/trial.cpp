#include "mutator/scan/queries/trial.h"

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"

namespace evomut {
namespace {

/// Finds what the use's name means. False if nothing, or several things.
bool look_up(const Scene& scene, const Use& use, clang::LookupResult& found) {
  const auto look_in = [&](const clang::DeclContext* home) {
    if (home == nullptr) return;
    scene.sema().LookupQualifiedName(found, const_cast<clang::DeclContext*>(home));
    clang::LookupResult::Filter filter = found.makeFilter();
    while (filter.hasNext()) {
      const clang::NamedDecl* decl = filter.next();
      const bool later = !decl->isCXXClassMember() && decl->getAsFunction() != use.target &&
                         scene.ast().getSourceManager().isBeforeInTranslationUnit(
                             use.name_location(), decl->getCanonicalDecl()->getLocation());
      if (later || declaresSameEntity(decl->getUnderlyingDecl(), use.deleted)) filter.erase();
    }
    filter.done();
  };
  if (use.qualifier != nullptr) {
    look_in(use.qualifier);
  } else if (use.object) {
    look_in(class_of(use.object->type));
  } else {
    look_in(use.target->getDeclContext()->getRedeclContext());
  }
  if (found.empty() && use.deleted != nullptr) {
    found.clear();
    look_in(base_with(scene, cast<clang::CXXRecordDecl>(*use.deleted->getDeclContext()), use.name));
  }
  return !found.empty() && !found.isAmbiguous();
}

clang::ExprResult build_reference(const Scene& scene, const Use& use) {
  clang::Sema& sema = scene.sema();
  const clang::SourceLocation here = somewhere(scene);
  clang::TemplateArgumentListInfo written;
  if (const auto* member = dyn_cast_or_null<clang::MemberExpr>(use.reference)) {
    member->copyTemplateArgumentsInto(written);
  } else if (const auto* reference = dyn_cast_or_null<clang::DeclRefExpr>(use.reference)) {
    reference->copyTemplateArgumentsInto(written);
  }
  const auto* template_arguments = written.getLAngleLoc().isValid() ? &written : nullptr;

  const auto* home = dyn_cast<clang::CXXRecordDecl>(use.target->getDeclContext());
  clang::LookupResult found(
      sema, use.name, here,
      home != nullptr ? clang::Sema::LookupMemberName : clang::Sema::LookupOrdinaryName);
  if (!look_up(scene, use, found)) return clang::ExprError();
  if (home == nullptr && !use.object) {
    return template_arguments != nullptr
               ? sema.BuildTemplateIdExpr({}, {}, found, false, template_arguments)
               : sema.BuildDeclarationNameExpr({}, found, false);
  }
  // A static member gets an object too, so that all members take one path.
  const Value object = use.object.value_or(
      Value{scene.ast().getRecordType(use.qualifier != nullptr ? use.qualifier : home),
            clang::VK_LValue});
  if (class_of(object.type) == nullptr) return clang::ExprError();
  return sema.BuildMemberReferenceExpr(stand_in(scene, object), object.type, here, false, {}, {},
                                       nullptr, found, template_arguments, nullptr);
}

/// Whether the program would do something else. Instantiations of one template count as the same,
/// and so do the overriders among which a virtual call chooses anyway.
bool selects_another(const Use& use, const clang::ValueDecl& target) {
  if (use.target->getCanonicalDecl()->getLocation() == target.getCanonicalDecl()->getLocation()) {
    return false;
  }
  const auto* before = dyn_cast<clang::CXXMethodDecl>(use.target);
  const auto* after = dyn_cast<clang::CXXMethodDecl>(&target);
  if (before == nullptr || after == nullptr || use.qualifier != nullptr) return true;
  return !overrides(*before, *after) && !overrides(*after, *before);
}

/// Whether the compiler, or a pair of parentheses, put `parent` around an expression.
bool only_wraps(const clang::Stmt* parent) {
  if (const auto* construction = dyn_cast_or_null<clang::CXXConstructExpr>(parent)) {
    return construction->getParenOrBraceRange().isInvalid();
  }
  return isa_and_nonnull<clang::ParenExpr, clang::ImplicitCastExpr, clang::FullExpr,
                         clang::MaterializeTemporaryExpr, clang::CXXBindTemporaryExpr>(parent);
}

bool is_same_value(const Scene& scene, Value a, Value b) {
  return a.category == b.category && scene.ast().hasSameType(a.type, b.type);
}

/// For a built-in or overloaded operator, one of whose operands has another value.
Fit fit_operand(const Scene& scene, const clang::Expr& operation, const clang::Expr& operand,
                Value value) {
  const auto* overloaded = dyn_cast<clang::CXXOperatorCallExpr>(&operation);
  if (overloaded != nullptr && overloaded->getOperator() == clang::OO_Arrow) {
    const auto object = behind_arrow(scene, value);
    return object ? fit(scene, operation, {scene.ast().getPointerType(object->type)}) : Fit::no;
  }
  std::vector<const clang::Expr*> operands;
  for (const clang::Stmt* child : llvm::drop_begin(operation.children(), overloaded ? 1 : 0)) {
    operands.push_back(child == &operand ? stand_in(scene, value)
                                         : cast<clang::Expr>(child)->IgnoreUnlessSpelledInSource());
  }
  const std::vector<clang::Expr*> parts = stand_ins(scene, operands);
  const clang::Expr* result = attempt_in(scene, scope_of(scene, operation), [&] {
    clang::Sema& sema = scene.sema();
    const clang::SourceLocation here = somewhere(scene);
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&operation)) {
      return sema.BuildUnaryOp(nullptr, here, unary->getOpcode(), parts[0]);
    }
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&operation)) {
      return sema.BuildBinOp(nullptr, here, binary->getOpcode(), parts[0], parts[1]);
    }
    const clang::OverloadedOperatorKind kind = overloaded->getOperator();
    if (overloaded->isInfixBinaryOp()) {
      const auto opcode = clang::BinaryOperator::getOverloadedOpcode(kind);
      return sema.BuildBinOp(nullptr, here, opcode, parts[0], parts[1]);
    }
    const auto opcode = clang::UnaryOperator::getOverloadedOpcode(kind, parts.size() == 2);
    return sema.BuildUnaryOp(nullptr, here, opcode, parts[0]);
  });
  return result == nullptr ? Fit::no : fit(scene, operation, value_of(*result));
}

bool is_operation(const clang::Stmt* stmt) {
  if (const auto* call = dyn_cast_or_null<clang::CXXOperatorCallExpr>(stmt)) {
    return call->getOperator() != clang::OO_Call && call->getOperator() != clang::OO_Subscript;
  }
  return isa_and_nonnull<clang::UnaryOperator, clang::BinaryOperator>(stmt);
}

/// For a call, one of whose arguments has another value. The object of `[]` or `()` is one too.
Fit fit_argument(const Scene& scene, Use call, const clang::Expr& argument, Value value) {
  const auto& expr = cast<clang::CallExpr>(*call.whole);
  auto index = llvm::find(expr.arguments(), &argument) - expr.arguments().begin();
  if (isa<clang::CXXOperatorCallExpr>(expr) && index-- == 0) {
    call.object = value;
  } else if (std::cmp_less(index, call.arguments.size())) {
    call.arguments[index] = stand_in(scene, value);
  }
  return retry(scene, call).fit;
}

}  // namespace

clang::SourceLocation somewhere(const Scene& scene) {
  const clang::SourceManager& sources = scene.ast().getSourceManager();
  return sources.getLocForEndOfFile(sources.getMainFileID());
}

const clang::Expr* attempt_in(const Scene& scene, const clang::DeclContext& scope,
                              llvm::function_ref<clang::ExprResult()> build) {
  return scene.attempt([&] {
    const clang::Sema::ContextRAII inside(scene.sema(), const_cast<clang::DeclContext*>(&scope));
    return build();
  });
}

clang::Expr* stand_in(const Scene& scene, Value value) {
  return new (scene.ast())
      clang::OpaqueValueExpr(somewhere(scene), value.type.getNonReferenceType(), value.category);
}

std::vector<clang::Expr*> stand_ins(const Scene& scene, llvm::ArrayRef<const clang::Expr*> exprs) {
  std::vector<clang::Expr*> result;
  for (const clang::Expr* expr : exprs) {
    // `0` and `NULL` convert to a pointer, though their type does not.
    const bool literal = isa<clang::IntegerLiteral, clang::GNUNullExpr>(expr);
    result.push_back(literal ? const_cast<clang::Expr*>(expr) : stand_in(scene, value_of(*expr)));
  }
  return result;
}

bool converts(const Scene& scene, Value from, clang::QualType to) {
  return nullptr != scene.attempt([&] {
    return scene.sema().PerformCopyInitialization(
        clang::InitializedEntity::InitializeParameter(scene.ast(), to, false), somewhere(scene),
        stand_in(scene, from));
  });
}

Outcome resolve(const Scene& scene, const Use& use, const clang::DeclContext& scope) {
  const clang::Expr* result = attempt_in(scene, scope, [&] {
    const clang::ExprResult reference = build_reference(scene, use);
    if (!reference.isUsable() || !use.is_call()) return reference;
    std::vector<clang::Expr*> arguments = stand_ins(scene, use.arguments);
    return scene.sema().BuildCallExpr(nullptr, reference.get(), somewhere(scene), arguments,
                                      somewhere(scene));
  });
  if (result == nullptr) return {};
  const clang::Expr* bare = result->IgnoreImplicit();
  const auto* call = dyn_cast<clang::CallExpr>(bare);
  const auto* target = dyn_cast_or_null<clang::ValueDecl>(
      call != nullptr ? call->getCalleeDecl() : bare->getReferencedDeclOfCallee());
  if (target == nullptr) return {};
  if (!use.object && use.is_call() && target->isCXXInstanceMember()) return {};
  return {Fit::same, target, value_of(*result)};
}

Outcome retry(const Scene& scene, const Use& use) {
  Outcome outcome = resolve(scene, use, scope_of(scene, *use.whole));
  if (outcome) outcome.fit = fit(scene, *use.whole, outcome.value);
  if (outcome && selects_another(use, *outcome.target)) outcome.fit = Fit::differs;
  return outcome;
}

Fit fit(const Scene& scene, const clang::Expr& expr, Value value) {
  if (is_same_value(scene, value_of(expr), value) || scene.is_discarded(expr)) return Fit::same;
  const clang::Expr* outer = &expr;
  while (only_wraps(scene.parent(*outer))) outer = cast<clang::Expr>(scene.parent(*outer));
  const clang::Stmt* parent = scene.parent(*outer);
  if (value.type->isVoidType() || value.type->isPlaceholderType()) return Fit::no;

  if (const auto* member = dyn_cast_or_null<clang::MemberExpr>(parent)) {
    auto use = use_at(scene, *member);
    if (!use) return Fit::no;
    use->object = member->isArrow() ? behind_arrow(scene, value) : value;
    return use->object ? retry(scene, *use).fit : Fit::no;
  }
  if (is_operation(parent)) return fit_operand(scene, cast<clang::Expr>(*parent), *outer, value);
  if (const auto call = parent != nullptr ? call_at(scene, *parent) : std::nullopt) {
    return fit_argument(scene, *call, *outer, value);
  }
  if (const auto* conversion = dyn_cast_or_null<clang::ExplicitCastExpr>(parent)) {
    return recast(scene, *conversion, value, conversion->getTypeAsWritten()) ? Fit::same : Fit::no;
  }
  if (isa_and_nonnull<clang::CXXDeleteExpr>(parent) && value.type->isPointerType()) {
    const auto* record = class_of(value.type->getPointeeType());
    const auto* destructor = record != nullptr ? record->getDestructor() : nullptr;
    const bool sound = destructor != nullptr && destructor->isVirtual() &&
                       destructor->getAccess() == clang::AS_public;
    return sound ? Fit::same : Fit::no;
  }
  // Anywhere else, it is enough to convert to what the place took before.
  const clang::QualType taken = outer->getType();
  const clang::QualType wanted =
      outer->isLValue() ? scene.ast().getLValueReferenceType(taken) : taken;
  return !taken->isVoidType() && converts(scene, value, wanted) ? Fit::same : Fit::no;
}

bool can_do_without(const Scene& scene, const clang::ValueDecl& member) {
  return llvm::all_of(uses_of(scene, member), [&](Use use) {
    const auto* around = dyn_cast<clang::FunctionDecl>(&scope_of(scene, *use.whole));
    if (declaresSameEntity(around, &member)) return true;
    // A bare name does not reach into a base that depends on a template's parameter.
    const auto& owner = cast<clang::CXXRecordDecl>(*member.getDeclContext());
    if (use.is_bare() && use.is_spelt() && use.qualifier == nullptr &&
        owner.lookup(use.name).isSingleResult() && written_class(owner).hasAnyDependentBases()) {
      return false;
    }
    use.deleted = &member;
    if (use.is_call() || use.object) return static_cast<bool>(retry(scene, use));
    // `&Class::member` can mean an inherited member, but no other overload.
    const auto* method = dyn_cast<clang::CXXMethodDecl>(&member);
    return method != nullptr && method->isVirtual() && overloads_of(*method).empty() &&
           resolve(scene, use, scope_of(scene, *use.whole));
  });
}

std::optional<Value> behind_arrow(const Scene& scene, Value pointer) {
  if (pointer.type->isPointerType()) return Value{pointer.type->getPointeeType(), clang::VK_LValue};
  if (class_of(pointer.type) == nullptr) return {};
  const clang::Expr* next = scene.attempt([&] {
    return scene.sema().BuildOverloadedArrowExpr(nullptr, stand_in(scene, pointer),
                                                 somewhere(scene));
  });
  if (next == nullptr || !next->getType()->isPointerType()) return {};
  return behind_arrow(scene, value_of(*next));
}

std::optional<Value> recast(const Scene& scene, const clang::ExplicitCastExpr& model, Value from,
                            clang::QualType to) {
  const clang::Expr* result = attempt_in(scene, scope_of(scene, model), [&] {
    const clang::SourceLocation here = somewhere(scene);
    clang::TypeSourceInfo* type = scene.ast().getTrivialTypeSourceInfo(to, here);
    if (!isa<clang::CXXNamedCastExpr>(model)) {
      return scene.sema().BuildCStyleCastExpr(here, type, here, stand_in(scene, from));
    }
    const auto keyword = isa<clang::CXXStaticCastExpr>(model)    ? clang::tok::kw_static_cast
                         : isa<clang::CXXDynamicCastExpr>(model) ? clang::tok::kw_dynamic_cast
                         : isa<clang::CXXConstCastExpr>(model)   ? clang::tok::kw_const_cast
                                                                 : clang::tok::kw_reinterpret_cast;
    return scene.sema().BuildCXXNamedCast(here, keyword, type, stand_in(scene, from), here, here);
  });
  return result == nullptr ? std::nullopt : std::optional(value_of(*result));
}

bool may_upcast(const Scene& scene, const clang::CXXRecordDecl& derived,
                const clang::CXXRecordDecl& base, const clang::DeclContext& scope) {
  const auto pointer = [&](const clang::CXXRecordDecl& record) {
    return scene.ast().getPointerType(scene.ast().getRecordType(&record));
  };
  return nullptr != attempt_in(scene, scope, [&] {
           return scene.sema().PerformCopyInitialization(
               clang::InitializedEntity::InitializeTemporary(pointer(base)), somewhere(scene),
               stand_in(scene, {pointer(derived)}));
         });
}

clang::QualType retarget(const Scene& scene, clang::QualType model,
                         const clang::CXXRecordDecl& record) {
  const clang::QualType pointee = pointee_of(model);
  if (model->getPointeeType() == pointee) return pointing_to(record, model);
  const clang::QualType old = model.getNonReferenceType();
  const auto* smart = cast<clang::ClassTemplateSpecializationDecl>(old->getAsCXXRecordDecl());
  const clang::Expr* made = scene.attempt([&]() -> clang::ExprResult {
    const clang::SourceLocation here = somewhere(scene);
    clang::TemplateArgumentListInfo arguments(here, here);
    arguments.addArgument(
        scene.sema().getTrivialTemplateArgumentLoc(type_like(record, pointee), {}, here));
    const clang::QualType type = scene.sema().CheckTemplateIdType(
        clang::TemplateName(smart->getSpecializedTemplate()), here, arguments);
    if (type.isNull() || !scene.sema().isCompleteType(here, type)) return clang::ExprError();
    return stand_in(scene, {type});
  });
  if (made == nullptr) return {};
  const clang::QualType type = made->getType().withCVRQualifiers(old.getCVRQualifiers());
  return model->isReferenceType() ? scene.ast().getLValueReferenceType(type) : type;
}

bool Outcome::is_untried(const Use& original) const {
  const auto* function = dyn_cast<clang::FunctionDecl>(target);
  return function != nullptr && function->getPrimaryTemplate() != nullptr &&
         !declaresSameEntity(function, original.target);
}

bool holds(const Scene& scene, llvm::function_ref<bool()> check) {
  return nullptr != scene.attempt([&]() -> clang::ExprResult {
    if (!check()) return clang::ExprError();
    return stand_in(scene, {scene.ast().IntTy});
  });
}

Use call_like(const Scene& scene, const clang::CXXMethodDecl& method, unsigned count) {
  Use call = {.whole = stand_in(scene, {scene.ast().IntTy}),
              .target = &method,
              .name = method.getDeclName()};
  if (method.isInstance())
    call.object = {method.getFunctionObjectParameterType(), clang::VK_LValue};
  for (const auto* parameter : method.parameters().take_front(count)) {
    call.arguments.push_back(stand_in(scene, {parameter->getType(), clang::VK_LValue}));
  }
  return call;
}

}  // namespace evomut
