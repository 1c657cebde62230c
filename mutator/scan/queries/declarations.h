#pragma once

#include "mutator/scan/scanner/scene.h"

/// Edits to whole declarations and statements, laid out as a person would leave them.

namespace evomut {

/// The function's first declaration in the source, which for an instantiation is the template's.
const clang::FunctionDecl& first_written(const clang::FunctionDecl& function);

/// Its definition in the source, if this translation unit has it. May be null.
const clang::FunctionDecl* written_definition(const clang::FunctionDecl& function);

/// The method, if the node is the first declaration of one that is no template and is neither
/// `= default` nor `= delete`. In a class template, only the instantiations count.
const clang::CXXMethodDecl* declared_method(const clang::Decl& decl);

/// A change to a function's declarations, so far without words or edits.
Change change_to(const clang::FunctionDecl& function);

/// Adds the change if this unit has the function's definition, and so sees all there is to edit.
/// Vetoes it if `valid` is false, as any unit may find.
void offer(Scene& scene, const Change& change, const clang::FunctionDecl& function, bool valid);

/// Deletes the tokens, and their lines too if nothing else is on them.
Rewrite erase_lines(const Scene& scene, clang::SourceRange tokens);

/// Inserts a line above the token, indented like `model`. Where the token does not start its line,
/// the text goes right before it.
Rewrite insert_line(const Scene& scene, clang::SourceLocation token, const std::string& text,
                    clang::SourceLocation model);

/// Deletes each declaration and the definition, with template headers, attributes and macros.
/// Empty if that is not possible.
std::vector<Rewrite> erase_function(const Scene& scene, const clang::FunctionDecl& function);

/// Deletes the field's declaration, or its part of one that declares several.
std::optional<Rewrite> erase_field(const Scene& scene, const clang::FieldDecl& field);

/// Deletes a written entry of an initialiser list, with its comma or colon.
std::vector<Rewrite> erase_initialiser(const Scene& scene,
                                       const clang::CXXConstructorDecl& constructor,
                                       const clang::CXXCtorInitializer& entry);

/// Turns the definition into `= default`. Empty if that is not possible.
std::vector<Rewrite> default_function(const Scene& scene, const clang::FunctionDecl& function);

/// Like erase_function, but the first declaration becomes the text.
std::vector<Rewrite> redeclare_function(const Scene& scene, const clang::FunctionDecl& function,
                                        const std::string& text);

/// Puts a word such as `virtual` in front of a declaration, but behind its attributes.
Rewrite insert_specifier(const Scene& scene, const clang::FunctionDecl& function, std::string text);

/// Adds a public declaration at the end of a class.
Rewrite append_public_member(const Scene& scene, const clang::CXXRecordDecl& record,
                             const std::string& text);

/// " = 1" or "{1}". Empty if the field has none, or it is not written in the product.
std::string default_initialiser(const Scene& scene, const clang::FieldDecl& field);

/// Leaves only this statement between the braces.
Rewrite replace_block(const Scene& scene, const clang::CompoundStmt& block,
                      const std::string& statement);

}  // namespace evomut
