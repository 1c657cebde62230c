#pragma once

#include "mutator/scan/queries/trial.h"

namespace evomut {

/// The tokens that name the class in `Class*`, `const Class&` or `std::unique_ptr<Class>`. Invalid
/// if an alias or `auto` hides them.
clang::SourceRange class_tokens(const clang::TypeSourceInfo* type);

/// A base with which a pointer or reference, smart or not, could be declared instead.
struct Widening {
  const clang::CXXRecordDecl* base = nullptr;
  std::string name;  ///< As the declaration's scope spells it.
  clang::QualType type;
  bool visible = false;  ///< The base is known where the variable is declared.
  Fit fit = Fit::same;   ///< Of all its uses in this translation unit.
};

/// One for each base of the class that the field or parameter points to.
/// It is first declared at `place`.
std::vector<Widening> widenings(const Scene& scene, const clang::DeclaratorDecl& variable,
                                clang::SourceLocation place);

/// Makes the mutant if some unit has a use that would differ, and none has one that would break.
void offer(Scene& scene, const Change& change, const Widening& widening);

}  // namespace evomut
