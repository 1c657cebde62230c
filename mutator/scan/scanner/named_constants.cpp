#include "mutator/scan/scanner/named_constants.h"

#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

/// An enumerator moves those after it, so it goes by its enum. That must have no name, since code
/// may depend on a type's size or values without naming any of them.
const clang::Decl* constant_of(const clang::Decl* decl) {
  if (const auto* variable = dyn_cast_or_null<clang::VarDecl>(decl)) {
    const bool fits = variable->isFileVarDecl() && variable->getType().isConstQualified() &&
                      !isa<clang::DecompositionDecl>(variable);
    return fits ? variable : nullptr;
  }
  if (!isa_and_nonnull<clang::EnumConstantDecl>(decl)) return nullptr;
  const auto* type = cast<clang::EnumDecl>(decl->getDeclContext());
  return type->isFreeStanding() && !type->hasNameForLinkage() ? type : nullptr;
}

std::string key_of(const Node& node, const clang::Decl* decl, const Source& source) {
  const clang::Decl* constant = constant_of(decl);
  if (constant == nullptr || node.function != nullptr || node.in_template || node.in_instance) {
    return "";
  }
  const auto place = source.extent(constant->getLocation());
  return place ? place->file + ':' + std::to_string(place->span.begin) : "";
}

/// Clang counts each mention that it parses, also one that is not evaluated.
bool is_needed(const clang::Decl& decl, clang::ASTContext& ast) {
  return decl.isReferenced() || llvm::any_of(decl.redecls(), [&](const clang::Decl* other) {
           return ast.DeclMustBeEmitted(other);
         });
}

}  // namespace

std::string constant_around(const Node& node, const Source& source) {
  return node.stmt != nullptr ? key_of(node, node.owner, source) : "";
}

void add_constant_mentions(clang::ASTContext& ast, const Source& source, const Tree& tree,
                           std::map<std::string, std::set<std::string>>& mentions) {
  for (const Node& node : tree.nodes()) {
    const std::string key = node.is_product ? key_of(node, node.decl, source) : "";
    if (key.empty()) continue;
    mentions.try_emplace(key);
    // The bodies of libraries' functions are not parsed, and may name a member of any class in use.
    const auto* home =
        dyn_cast<clang::CXXRecordDecl>(node.decl->getDeclContext()->getRedeclContext());
    if (is_needed(*node.decl, ast) || (home != nullptr && home->getIdentifier() == nullptr)) {
      mentions[""].insert(key);
    } else if (home != nullptr) {
      mentions[qualified_name(*home)].insert(key);
    }
  }
}

}  // namespace evomut
