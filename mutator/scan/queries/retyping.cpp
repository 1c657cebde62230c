#include "mutator/scan/queries/retyping.h"

#include "mutator/scan/queries/hierarchy.h"
#include "mutator/scan/queries/scope.h"

namespace evomut {
namespace {

Fit fit_of_uses(const Scene& scene, const clang::DeclaratorDecl& variable, clang::QualType type) {
  Fit result = Fit::same;
  for (const clang::Expr* use : scene.uses(variable)) {
    if (in_template(scene, *use)) continue;
    const clang::QualType now =
        type.getNonReferenceType().withCVRQualifiers(use->getType().getCVRQualifiers());
    const Fit one = fit(scene, *use, {now, use->getValueKind()});
    if (one == Fit::no) return one;
    result = std::max(result, one);
  }
  return result;
}

}  // namespace

clang::SourceRange class_tokens(const clang::TypeSourceInfo* type) {
  if (type == nullptr) return {};
  clang::TypeLoc part = type->getTypeLoc().getUnqualifiedLoc();
  const bool raw = part.getAs<clang::PointerTypeLoc>() || part.getAs<clang::ReferenceTypeLoc>();
  if (raw) part = part.getNextTypeLoc().getUnqualifiedLoc();
  if (type->getType()->getPointeeType() != pointee_of(type->getType())) {
    const auto smart = part.getAsAdjusted<clang::TemplateSpecializationTypeLoc>();
    if (!smart || smart.getNumArgs() != 1 || smart.getTypePtr()->isTypeAlias()) return {};
    part = smart.getArgLoc(0).getTypeSourceInfo()->getTypeLoc().getUnqualifiedLoc();
  } else if (!raw) {
    return {};
  }
  return part.getSourceRange();
}

std::vector<Widening> widenings(const Scene& scene, const clang::DeclaratorDecl& variable,
                                clang::SourceLocation place) {
  const clang::QualType declared = variable.getType();
  const auto* record = class_of(pointee_of(declared));
  if (record == nullptr || class_tokens(variable.getTypeSourceInfo()).isInvalid()) return {};
  // No smart pointer to the base can stand for one that the callee may change.
  if (declared->isLValueReferenceType() && declared->getPointeeType() != pointee_of(declared) &&
      (isa<clang::FieldDecl>(variable) || !declared->getPointeeType().isConstQualified())) {
    return {};
  }
  const clang::DeclContext& scope = scope_of(variable);
  std::vector<Widening> result;
  for (const auto* base : all_bases(*record)) {
    Widening widening{base, spell(scene, *base, scope), retarget(scene, declared, *base)};
    if (widening.name.empty() || widening.type.isNull()) continue;
    widening.visible = is_visible(*record, place) || is_visible(*base->getFirstDecl(), place);
    widening.fit = may_upcast(scene, *record, *base, *scene.ast().getTranslationUnitDecl())
                       ? fit_of_uses(scene, variable, widening.type)
                       : Fit::no;
    result.push_back(std::move(widening));
  }
  return result;
}

void offer(Scene& scene, const Change& change, const Widening& widening) {
  if (widening.fit == Fit::no) {
    scene.veto(change);
  } else if (widening.fit == Fit::differs && widening.visible) {
    scene.add(change);
  } else {
    scene.support(change);
  }
}

}  // namespace evomut
