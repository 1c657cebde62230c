#pragma once

#include "mutator/scan/queries/use.h"

/// Asks Clang's Sema whether changed code would compile, and what it would then mean.

namespace evomut {

/// How the code around an expression takes a change to it.
enum class Fit {
  no,       ///< It does not compile, as far as we can tell.
  same,     ///< Each name means what it did.
  differs,  ///< Some name now selects another member or overload.
};

/// What a changed Use comes to.
struct Outcome {
  Fit fit = Fit::no;
  const clang::ValueDecl* target = nullptr;
  Value value;
  explicit operator bool() const { return fit != Fit::no; }

  /// Whether it is a new instantiation of a function template, whose body may well not compile.
  bool is_untried(const Use& original) const;
};

/// A valid location for what Sema builds. Nobody sees it.
clang::SourceLocation somewhere(const Scene& scene);

/// Scene::attempt, with the access rights of another scope.
const clang::Expr* attempt_in(const Scene& scene, const clang::DeclContext& scope,
                              llvm::function_ref<clang::ExprResult()> build);

/// An expression of which only the value's type is known.
clang::Expr* stand_in(const Scene& scene, Value value);

/// Stand-ins for arguments, so that Sema leaves the real ones alone.
std::vector<clang::Expr*> stand_ins(const Scene& scene, llvm::ArrayRef<const clang::Expr*> exprs);

/// Whether a value converts implicitly to the type, which may be a reference.
bool converts(const Scene& scene, Value from, clang::QualType to);

/// Looks the use up again, checks access and resolves overloads, as if it stood in `scope`. The
/// code around it is not asked, so the fit is `same` or `no`.
Outcome resolve(const Scene& scene, const Use& use, const clang::DeclContext& scope);

/// Resolves the use where it stands, and fits the result into the code around it.
Outcome retry(const Scene& scene, const Use& use);

/// How the code around the expression would take another value in its place.
Fit fit(const Scene& scene, const clang::Expr& expr, Value value);

/// Whether each use of the member in this translation unit would compile without it.
bool can_do_without(const Scene& scene, const clang::ValueDecl& member);

/// What `->` leads to from a pointer, smart or not. Empty if the value is none.
std::optional<Value> behind_arrow(const Scene& scene, Value pointer);

/// What a cast gives in the scope. Empty if it is an error. `model` says which kind of cast.
std::optional<Value> recast(const Scene& scene, const clang::ExplicitCastExpr& model, Value from,
                            clang::QualType to);

/// Whether code in the scope may take an object for its base.
bool may_upcast(const Scene& scene, const clang::CXXRecordDecl& derived,
                const clang::CXXRecordDecl& base, const clang::DeclContext& scope);

/// `model` with another class in place of the one that it points or refers to. Null on failure.
clang::QualType retarget(const Scene& scene, clang::QualType model,
                         const clang::CXXRecordDecl& record);

/// Whether the check says yes, and reports no error. It may use Sema freely.
bool holds(const Scene& scene, llvm::function_ref<bool()> check);

/// A call of the method's name, from its own body, with its first `count` parameters.
Use call_like(const Scene& scene, const clang::CXXMethodDecl& method, unsigned count);

}  // namespace evomut
