#pragma once

#include "mutator/scan/scanner/change.h"
#include "mutator/scan/scanner/tree.h"

/// What an edit does to the types of the expressions around it.
namespace evomut {

/// Whether `on ? (EDITED) : (ORIGINAL)` means, at this node, what each arm would mean alone.
bool can_choose_between(const Node& node, Value edited, const clang::ASTContext& ast);

/// Whether a function that returned both the expression and its edited form would have two types.
bool changes_deduction(const clang::FunctionDecl& function, const clang::Expr& returned,
                       Value edited, const clang::ASTContext& ast);

/// What `outer` is once its operand `inner` is `edited`. Empty stands for unknown, both ways.
std::optional<Value> value_after(const clang::Expr& outer, const clang::Expr& inner,
                                 const std::optional<Value>& edited, const clang::ASTContext& ast);

}  // namespace evomut
