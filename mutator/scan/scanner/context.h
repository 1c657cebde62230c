#pragma once

#include "mutator/scan/scanner/tree.h"

/// How an expression is used by what is around it.
namespace evomut {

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

}  // namespace evomut
