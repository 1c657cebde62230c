#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// The function, class or namespace whose names and access rights code has. Never a lambda.
const clang::DeclContext& scope_of(const clang::Decl& decl);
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

/// Whether the test holds for the statement, or for any part of it. `stmt` may be null.
bool any_part(const clang::Stmt* stmt, llvm::function_ref<bool(const clang::Stmt&)> test);

/// Whether the statement names the declaration. `stmt` may be null.
bool mentions(const clang::Stmt* stmt, const clang::Decl& decl);

/// Whether both are the same code, with the same meaning of each name. False if one is null.
bool same_code(const Scene& scene, const clang::Stmt* a, const clang::Stmt* b);

/// Whether both are the same code, or constants of the same value.
bool same_result(const Scene& scene, const clang::Expr& a, const clang::Expr& b);

/// Whether it is empty, or only what `(void)unused;` or a disabled assertion leaves.
bool does_nothing(const Scene& scene, const clang::Stmt& stmt);

/// The product's classes that derive from this one, and that code at the place can name.
std::vector<const clang::CXXRecordDecl*> visible_heirs(const Scene& scene,
                                                       const clang::CXXRecordDecl& base,
                                                       clang::SourceLocation place);

/// Whether the statement lies in this function.
bool is_around(const Scene& scene, const clang::Decl& function, const clang::Stmt& stmt);

/// The type that a handler catches, or "any exception".
std::string caught_by(const Scene& scene, const clang::CXXCatchStmt& handler);

}  // namespace evomut
