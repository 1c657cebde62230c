#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// The scope of the declaration around the statement.
const clang::DeclContext& scope_of(const Scene& scene, const clang::Stmt& stmt);

/// Whether the statement is in a template as written. Only its instantiations know their types.
bool in_template(const Scene& scene, const clang::Stmt& stmt);

/// Whether the declaration comes before the place in every translation unit, and not just because
/// this one includes its headers in a lucky order.
bool is_visible(const clang::Decl& decl, clang::SourceLocation place);

/// How code in a scope names a class. Empty if it cannot.
std::string spell(const Scene& scene, const clang::CXXRecordDecl& record,
                  const clang::DeclContext& scope);

/// The parameter or local variable that a name would mean at the statement. May be null.
const clang::VarDecl* local_named(const Scene& scene, const clang::Stmt& stmt,
                                  clang::DeclarationName name);

/// `*this` at the statement. Empty outside methods, and in lambdas that cannot capture it.
std::optional<Value> this_object(const Scene& scene, const clang::Stmt& stmt);

/// Whether the statement is in a constructor's initialiser list, where fields may be unset.
bool in_initialiser_list(const Scene& scene, const clang::Stmt& stmt);

/// The product's classes that derive from this one, and that code at the place can name.
std::vector<const clang::CXXRecordDecl*> visible_heirs(const Scene& scene,
                                                       const clang::CXXRecordDecl& base,
                                                       clang::SourceLocation place);

/// Whether the statement lies in this function.
bool is_around(const Scene& scene, const clang::Decl& function, const clang::Stmt& stmt);

/// The type that a handler catches, or "any exception".
std::string caught_by(const Scene& scene, const clang::CXXCatchStmt& handler);

}  // namespace evomut
