#pragma once

#include "mutator/scan/scanner/tree.h"

/// How an expression is used by what is around it.
namespace evomut {

/// Whether Clang added the node around another, with no text of its own.
bool is_implicit(const clang::Stmt& stmt);

/// The expression inside the implicit nodes around it. Parentheses stay.
const clang::Expr& as_written(const clang::Expr& expr);

/// The last of the implicit nodes and parentheses around the node, or the node itself.
const Node& outermost(const Node& node);

bool in_statement_position(const Node& node);
bool is_discarded(const Node& node);

/// Whether it is converted to bool as the condition of a branch, or the operand of ! && ||.
bool is_condition(const Node& node);

/// Whether only its value is taken, so that it does not matter if it is an lvalue.
bool is_read(const Node& node);

/// The type to which it is converted as an element in braces, where narrowing is an error. Null if
/// it is no such element.
clang::QualType braced_type(const Node& node);

/// Whether it is a 0 that stands for a null pointer.
bool is_null_constant(const Node& node);

/// Whether the function's type comes from what it returns.
bool has_deduced_result(const clang::FunctionDecl& function);

/// The condition, if the statement is an `if`, a loop or a `?:` that has one.
const clang::Expr* condition_of(const clang::Stmt& stmt);

/// In `if (T x = ...)` and its like, the read of `x` that Clang adds. Null elsewhere.
const clang::Expr* implicit_condition(const clang::Stmt& stmt);

/// The body, if the statement is a loop.
const clang::Stmt* loop_body(const clang::Stmt& stmt);

}  // namespace evomut
