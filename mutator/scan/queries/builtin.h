#pragma once

#include "mutator/scan/scanner/scene.h"

/// C++'s operators, alike whether they are built in, overloaded or dependent.
namespace evomut {

struct Binary {
  const clang::Expr* expr;
  clang::BinaryOperatorKind opcode;
  clang::SourceLocation token;
  const clang::Expr* left;  ///< As written.
  const clang::Expr* right;
};

struct Unary {
  const clang::Expr* expr;
  clang::UnaryOperatorKind opcode;
  clang::SourceLocation token;
  const clang::Expr* operand;  ///< As written.
};

std::optional<Binary> as_binary(const clang::Stmt& stmt);
std::optional<Unary> as_unary(const clang::Stmt& stmt);

/// If the statement is one of the family's operators, changes it to each of the others, in order.
/// Those that its operands forbid are invalid; if all are, there is no mutant.
void swap_operator(const clang::Stmt& stmt, std::initializer_list<clang::BinaryOperatorKind> family,
                   Scene& scene);

/// Completes a change that puts another unary operator on the operand: what it becomes, or that it
/// is invalid.
Change with_unary(Change change, clang::UnaryOperatorKind opcode, const clang::Expr& operand,
                  Scene& scene);

/// The statement, if it is the name of a variable or field whose numeric value is read.
const clang::Expr* as_numeric_read(const clang::Stmt& stmt, const Scene& scene);

}  // namespace evomut
