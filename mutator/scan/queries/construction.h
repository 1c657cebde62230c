#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// The constructor that would initialise the entity from these arguments in the scope. Null if
/// there is none, or it may not be called.
const clang::CXXConstructorDecl* constructor_for(const Scene& scene,
                                                 const clang::InitializedEntity& entity,
                                                 llvm::ArrayRef<const clang::Expr*> arguments,
                                                 const clang::DeclContext& scope);

/// The arguments that are written, and unconverted.
std::vector<const clang::Expr*> written_arguments(const clang::CXXConstructExpr& construction);

/// Whether an initialiser only does what the default constructor of its class would do anyway.
bool restates_default(const Scene& scene, const clang::CXXCtorInitializer& entry);

/// Whether a field that no initialiser names is left without a value.
bool stays_indeterminate(const clang::FieldDecl& field);

/// Whether the compiler could write this special member by itself.
bool can_be_defaulted(const Scene& scene, const clang::CXXMethodDecl& method);

/// Hands a constructor or destructor over to the compiler. It is deleted, or made `= default` where
/// it is virtual or needs a class that is complete only at its definition.
std::vector<Rewrite> leave_to_compiler(const Scene& scene, const clang::CXXMethodDecl& method);

/// Whether code in the scope can make an object of the type, or an array, with no initialiser.
bool has_default(const Scene& scene, clang::QualType type, const clang::DeclContext& scope);

/// Tells a reader that a field is left without a value, so that the verdict may vary.
std::string indeterminate_remark(const clang::FieldDecl& field);

/// The constructor, if the node is the definition of one, outside an uninstantiated template.
const clang::CXXConstructorDecl* defined_constructor(const clang::Decl& decl);

/// Makes the mutant that lacks one entry of an initialiser list.
void remove_initialiser(Scene& scene, const clang::CXXConstructorDecl& constructor,
                        const clang::CXXCtorInitializer& entry, std::string words,
                        std::string remark = "");

}  // namespace evomut
