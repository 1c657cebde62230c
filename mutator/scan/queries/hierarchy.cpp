#include "mutator/scan/queries/hierarchy.h"

#include <llvm/ADT/StringExtras.h>

namespace evomut {

const clang::CXXRecordDecl* class_of(clang::QualType type) {
  if (type.isNull()) return nullptr;
  const auto* record = type.getNonReferenceType()->getAsCXXRecordDecl();
  return record == nullptr ? nullptr : record->getDefinition();
}

bool is_smart_pointer(clang::QualType type) {
  const auto* instance =
      dyn_cast_or_null<clang::ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl());
  return instance != nullptr && instance->isInStdNamespace() &&
         (instance->getName() == "unique_ptr" || instance->getName() == "shared_ptr");
}

clang::QualType pointee_of(clang::QualType type) {
  if (const clang::QualType object = type.getNonReferenceType(); is_smart_pointer(object)) {
    const auto& smart = cast<clang::ClassTemplateSpecializationDecl>(*object->getAsCXXRecordDecl());
    return smart.getTemplateArgs()[0].getAsType();
  }
  return type->isPointerType() || type->isReferenceType() ? type->getPointeeType()
                                                          : clang::QualType();
}

clang::QualType type_like(const clang::CXXRecordDecl& record, clang::QualType model) {
  return record.getASTContext().getRecordType(&record).withCVRQualifiers(model.getCVRQualifiers());
}

clang::QualType pointing_to(const clang::CXXRecordDecl& record, clang::QualType model) {
  const clang::ASTContext& ast = record.getASTContext();
  const clang::QualType pointee = type_like(record, model->getPointeeType());
  if (model->isLValueReferenceType()) return ast.getLValueReferenceType(pointee);
  if (model->isRValueReferenceType()) return ast.getRValueReferenceType(pointee);
  return ast.getPointerType(pointee).withCVRQualifiers(model.getCVRQualifiers());
}

std::vector<const clang::CXXRecordDecl*> direct_bases(const clang::CXXRecordDecl& record) {
  std::vector<const clang::CXXRecordDecl*> bases;
  for (const clang::CXXBaseSpecifier& specifier : record.bases()) {
    if (const auto* base = class_of(specifier.getType())) bases.push_back(base);
  }
  return bases;
}

std::vector<const clang::CXXRecordDecl*> all_bases(const clang::CXXRecordDecl& record) {
  auto bases = direct_bases(record);
  for (std::size_t i = 0; i < bases.size(); ++i) {
    for (const auto* base : direct_bases(*bases[i])) {
      if (!llvm::is_contained(bases, base)) bases.push_back(base);
    }
  }
  return bases;
}

std::vector<const clang::NamedDecl*> members_named(const Scene& scene,
                                                   const clang::CXXRecordDecl& record,
                                                   clang::DeclarationName name) {
  clang::LookupResult found(scene.sema(), name, record.getLocation(),
                            clang::Sema::LookupMemberName);
  found.suppressDiagnostics();
  scene.sema().LookupQualifiedName(found, const_cast<clang::CXXRecordDecl*>(&record));
  std::vector<const clang::NamedDecl*> members;
  if (found.isAmbiguous()) return members;
  for (const clang::NamedDecl* member : found) members.push_back(member->getUnderlyingDecl());
  return members;
}

bool declares(const clang::CXXRecordDecl& record, clang::DeclarationName name) {
  return llvm::any_of(record.lookup(name), [](const clang::NamedDecl* member) {
    return !member->isImplicit() && !isa<clang::UsingDecl>(member);
  });
}

const clang::CXXRecordDecl* base_with(const Scene& scene, const clang::CXXRecordDecl& record,
                                      clang::DeclarationName name) {
  auto bases = direct_bases(record);
  std::erase_if(bases, [&](const auto* base) { return members_named(scene, *base, name).empty(); });
  return bases.size() == 1 ? bases.front() : nullptr;
}

std::vector<const clang::CXXMethodDecl*> overloads_of(const clang::CXXMethodDecl& method) {
  std::vector<const clang::CXXMethodDecl*> overloads;
  for (const clang::NamedDecl* member : method.getParent()->lookup(method.getDeclName())) {
    const auto* other = dyn_cast<clang::CXXMethodDecl>(member);
    if (other != nullptr && !declaresSameEntity(other, &method)) overloads.push_back(other);
  }
  return overloads;
}

std::vector<const clang::CXXMethodDecl*> overridden_by(const clang::CXXMethodDecl& method) {
  std::vector<const clang::CXXMethodDecl*> inherited = {method.getCanonicalDecl()};
  for (std::size_t i = 0; i < inherited.size(); ++i) {
    for (const auto* next : inherited[i]->overridden_methods()) {
      if (!llvm::is_contained(inherited, next)) inherited.push_back(next);
    }
  }
  inherited.erase(inherited.begin());
  return inherited;
}

bool overrides(const clang::CXXMethodDecl& method, const clang::Decl& inherited) {
  return llvm::is_contained(overridden_by(method), inherited.getCanonicalDecl());
}

std::string words_for(const clang::NamedDecl& decl) {
  return decl.getNameAsString() + (isa<clang::FunctionDecl>(decl) ? "()" : "");
}

std::string signature_of(const clang::FunctionDecl& function) {
  const clang::FunctionDecl* pattern = function.getTemplateInstantiationPattern();
  clang::PrintingPolicy policy = function.getASTContext().getPrintingPolicy();
  policy.SuppressScope = true;
  std::vector<std::string> types;
  for (const auto* parameter : (pattern != nullptr ? *pattern : function).parameters()) {
    types.push_back(parameter->getType().getAsString(policy));
  }
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
  return fmt::format("{}({}){}", function.getNameAsString(), llvm::join(types, ", "),
                     method != nullptr && method->isConst() ? " const" : "");
}

const clang::CXXRecordDecl* class_behind(clang::QualType type) {
  return class_of(type->isPointerType() ? type->getPointeeType() : type);
}

const clang::CXXRecordDecl& written_class(const clang::CXXRecordDecl& record) {
  const clang::CXXRecordDecl* pattern = record.getTemplateInstantiationPattern();
  return pattern != nullptr ? *pattern : record;
}

bool is_pure(const clang::ValueDecl& member) {
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&member);
  return method != nullptr && method->getCanonicalDecl()->isPureVirtual();
}

bool same_parameters(const clang::FunctionDecl& a, const clang::FunctionDecl& b) {
  return llvm::equal(a.parameters(), b.parameters(), [&](const auto* x, const auto* y) {
    return a.getASTContext().hasSameUnqualifiedType(x->getType(), y->getType());
  });
}

}  // namespace evomut
