#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// The definition of the class that the type is, or refers to. May be null.
const clang::CXXRecordDecl* class_of(clang::QualType type);

/// Whether it is a `std::unique_ptr` or a `std::shared_ptr`.
bool is_smart_pointer(clang::QualType type);

/// `T`, for `T*`, `T&`, `std::unique_ptr<T>` and `std::shared_ptr<T>`. Else a null type.
clang::QualType pointee_of(clang::QualType type);

/// The class's type, as const and volatile as `model`.
clang::QualType type_like(const clang::CXXRecordDecl& record, clang::QualType model);

/// A pointer or reference like `model`, to another class.
clang::QualType pointing_to(const clang::CXXRecordDecl& record, clang::QualType model);

std::vector<const clang::CXXRecordDecl*> direct_bases(const clang::CXXRecordDecl& record);

/// Direct and indirect, each once, nearest first.
std::vector<const clang::CXXRecordDecl*> all_bases(const clang::CXXRecordDecl& record);

/// The members that a name finds in the class or its bases. Empty if it is ambiguous.
std::vector<const clang::NamedDecl*> members_named(const Scene& scene,
                                                   const clang::CXXRecordDecl& record,
                                                   clang::DeclarationName name);

/// Whether the class itself declares a member of this name.
bool declares(const clang::CXXRecordDecl& record, clang::DeclarationName name);

/// The only direct base that has members of this name. May be null.
const clang::CXXRecordDecl* base_with(const Scene& scene, const clang::CXXRecordDecl& record,
                                      clang::DeclarationName name);

/// The other methods of this name in the method's own class, templates aside.
std::vector<const clang::CXXMethodDecl*> overloads_of(const clang::CXXMethodDecl& method);

/// The methods that this one overrides, however indirectly, nearest first.
std::vector<const clang::CXXMethodDecl*> overridden_by(const clang::CXXMethodDecl& method);
bool overrides(const clang::CXXMethodDecl& method, const clang::Decl& inherited);

/// "rate()" for a function, else the bare name.
std::string words_for(const clang::NamedDecl& decl);

/// "add(int, int) const"
std::string signature_of(const clang::FunctionDecl& function);

/// The class of an object, or of what a pointer points to. May be null.
const clang::CXXRecordDecl* class_behind(clang::QualType type);

/// The class in the source, which for an instantiation is the template.
const clang::CXXRecordDecl& written_class(const clang::CXXRecordDecl& record);

bool is_pure(const clang::ValueDecl& member);
bool same_parameters(const clang::FunctionDecl& a, const clang::FunctionDecl& b);

}  // namespace evomut
