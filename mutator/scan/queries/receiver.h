#pragma once

#include "mutator/scan/queries/use.h"

namespace evomut {

/// A call of a method on a field: `field.method()` or `owner.field->method()`.
struct FieldCall {
  Use call;
  Use field;
  const clang::CXXRecordDecl* receiver = nullptr;  ///< The class of what the method is called on.
};

std::optional<FieldCall> field_call_at(const Scene& scene, const clang::Stmt& stmt);

/// Makes a mutant for each other field on which the method can be called, and whose class, or that
/// of what it points to, is `wanted`.
void call_on_other_fields(Scene& scene, const FieldCall& site,
                          llvm::function_ref<bool(const clang::CXXRecordDecl&)> wanted);

}  // namespace evomut
