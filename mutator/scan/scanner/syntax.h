#pragma once

#include "mutator/scan/scanner/clang.h"

/// What one of Clang's nodes tells by itself, wherever it stands.
namespace evomut {

/// Whether Clang added the node around another, with no text of its own.
bool is_implicit(const clang::Stmt& stmt);

/// The expression inside the implicit nodes around it. Parentheses stay.
const clang::Expr& as_written(const clang::Expr& expr);

/// Whether the function's type comes from what it returns.
bool has_deduced_result(const clang::FunctionDecl& function);

/// The condition, if the statement is an `if`, a loop or a `?:` that has one.
const clang::Expr* condition_of(const clang::Stmt& stmt);

/// In `if (T x = ...)` and its like, the read of `x` that Clang adds. Null elsewhere.
const clang::Expr* implicit_condition(const clang::Stmt& stmt);

/// The body, if the statement is a loop.
const clang::Stmt* loop_body(const clang::Stmt& stmt);

/// What the expression names or constructs with, if anything.
const clang::ValueDecl* referent(const clang::Stmt& stmt);

/// The name with its namespaces and classes, but without template arguments.
std::string qualified_name(const clang::Decl& decl);

/// Whether the test holds for the statement, or for any part of it. `stmt` may be null.
bool any_part(const clang::Stmt* stmt, llvm::function_ref<bool(const clang::Stmt&)> test);

/// The function, class or namespace whose names and access rights code has. Never a lambda.
const clang::DeclContext& scope_of(const clang::Decl& decl);

}  // namespace evomut
