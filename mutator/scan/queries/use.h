#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// `object.Qualifier::name(arguments)`, of which only the name must be there. An operator takes
/// one from the source, changes a part, and asks `retry` what the compiler would make of it.
struct Use {
  const clang::Expr* whole = nullptr;      ///< The call, if there is one, or else `reference`.
  const clang::Expr* reference = nullptr;  ///< A MemberExpr or a DeclRefExpr.
  const clang::ValueDecl* target = nullptr;

  std::optional<Value> object;  ///< What is left of the `.`, or what a `->` leads to.
  const clang::CXXRecordDecl* qualifier = nullptr;
  clang::DeclarationName name;
  std::vector<const clang::Expr*> arguments;  ///< Those that are written, and unconverted.
  const clang::ValueDecl* deleted = nullptr;  ///< A member that lookup must not find.

  bool is_call() const { return whole != reference; }
  bool on_this() const;
  bool is_bare() const;   ///< No `.` or `->` is written.
  bool is_spelt() const;  ///< The name is a plain word: no operator, conversion or destructor.

  /// The class of the object, or else of the method around the use. May be null.
  const clang::CXXRecordDecl* object_class(const Scene& scene) const;

  clang::SourceLocation name_location() const;
  clang::NestedNameSpecifierLoc written_qualifier() const;
};

/// Empty unless the statement names a member or a function, outside an uninstantiated template.
std::optional<Use> use_at(const Scene& scene, const clang::Stmt& stmt);

/// The same, for the function that the statement calls. Empty unless it is such a call.
std::optional<Use> call_at(const Scene& scene, const clang::Stmt& stmt);

/// Every use of a member or function in this translation unit.
std::vector<Use> uses_of(const Scene& scene, const clang::ValueDecl& decl);

/// Whether it is a call that passes the function's first parameters, in their order.
bool passes_on(const Use& use, const clang::FunctionDecl& function);

/// The call, if a function's whole body is one, with or without a `return`.
std::optional<Use> only_call_in(const Scene& scene, const clang::FunctionDecl& function);

/// The `p` of `p->member`, if that is a smart pointer. Else null.
const clang::Expr* smart_pointer_of(const clang::MemberExpr& access);

}  // namespace evomut
