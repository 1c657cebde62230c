#include "mutator/scan/scanner/usage.h"

#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

/// Whether the unit emits the definition even if nothing refers to it.
bool is_always_emitted(const Node& node, clang::ASTContext& ast) {
  if (node.in_template || node.decl == nullptr) return false;
  const auto* function = node.as<clang::FunctionDecl>();
  const auto* variable = node.as<clang::VarDecl>();
  return ((function && function->doesThisDeclarationHaveABody()) ||
          (variable && variable->isFileVarDecl())) &&
         ast.DeclMustBeEmitted(node.decl);
}

/// Collects the product classes that code mentions, also inside types from elsewhere.
class Mentions {
 public:
  explicit Mentions(const Source& source) : source_(source) {}

  std::map<std::string, std::set<std::string>> by_class;

  bool is_product(const clang::CXXRecordDecl& record) const {
    const clang::CXXRecordDecl* definition = record.getDefinition();
    return definition != nullptr && definition->getIdentifier() != nullptr &&
           source_.is_product(definition->getLocation());
  }

  void add(const clang::CXXRecordDecl* user, const clang::DeclContext* context) {
    if (const auto* record = dyn_cast_or_null<clang::CXXRecordDecl>(context)) {
      add(user, clang::QualType(record->getTypeForDecl(), 0));
    }
  }

  void add(const clang::CXXRecordDecl* user, clang::QualType written) {
    if (written.isNull()) return;
    const clang::Type* type = written.getCanonicalType().getTypePtr();
    if (!seen_.insert({user, type}).second) return;
    add(user, type->getPointeeType());
    if (const auto* array = dyn_cast<clang::ArrayType>(type)) add(user, array->getElementType());
    if (const auto* function = dyn_cast<clang::FunctionProtoType>(type)) {
      add(user, function->getReturnType());
      for (const clang::QualType parameter : function->param_types()) add(user, parameter);
    }
    if (const auto* record = type->getAsCXXRecordDecl()) add_record(user, *record);
  }

 private:
  void add_record(const clang::CXXRecordDecl* user, const clang::CXXRecordDecl& record) {
    if (const auto* instance = dyn_cast<clang::ClassTemplateSpecializationDecl>(&record)) {
      add_arguments(user, instance->getTemplateArgs().asArray());
    }
    add(user, record.getDeclContext());
    if (is_product(record)) {
      by_class[user != nullptr ? qualified_name(*user) : ""].insert(qualified_name(record));
    }
  }

  void add_arguments(const clang::CXXRecordDecl* user,
                     llvm::ArrayRef<clang::TemplateArgument> arguments) {
    for (const clang::TemplateArgument& argument : arguments) {
      if (argument.getKind() == clang::TemplateArgument::Type) add(user, argument.getAsType());
      if (argument.getKind() == clang::TemplateArgument::Pack) {
        add_arguments(user, argument.getPackAsArray());
      }
    }
  }

  const Source& source_;
  llvm::DenseSet<std::pair<const clang::CXXRecordDecl*, const clang::Type*>> seen_;
};

/// The outermost class that the declaration is or belongs to. May be null.
const clang::CXXRecordDecl* outermost_class(const clang::Decl& decl) {
  const auto* outermost = dyn_cast<clang::CXXRecordDecl>(&decl);
  for (const auto* context = decl.getDeclContext(); context; context = context->getParent()) {
    if (context->isFunctionOrMethod() && !isa<clang::CXXMethodDecl>(context)) return nullptr;
    if (const auto* record = dyn_cast<clang::CXXRecordDecl>(context)) outermost = record;
  }
  return outermost;
}

}  // namespace

llvm::DenseSet<const clang::Decl*> emitted_functions(clang::ASTContext& ast, const Tree& tree) {
  llvm::DenseMap<const clang::Decl*, std::vector<const clang::Decl*>> needs;
  for (const Node& node : tree.nodes()) {
    if (node.in_template || node.is_unevaluated) continue;
    const clang::Decl* user = node.function ? node.function->getCanonicalDecl() : nullptr;
    if (is_always_emitted(node, ast)) needs[nullptr].push_back(node.decl->getCanonicalDecl());
    if (const auto* lambda = node.as<clang::LambdaExpr>()) {
      needs[user].push_back(lambda->getCallOperator());
    } else if (const auto* used = node.stmt != nullptr ? referent(*node.stmt) : nullptr) {
      if (isa<clang::FunctionDecl>(used)) needs[user].push_back(used->getCanonicalDecl());
    }
  }

  llvm::DenseSet<const clang::Decl*> emitted;
  for (llvm::SmallVector<const clang::Decl*> waiting = {nullptr}; !waiting.empty();) {
    const clang::Decl* function = waiting.pop_back_val();
    if (!emitted.insert(function).second) continue;
    llvm::append_range(waiting, needs[function]);
    const auto* constructor = dyn_cast_or_null<clang::CXXConstructorDecl>(function);
    if (constructor == nullptr || !constructor->hasBody()) continue;
    for (const auto* initialiser :
         cast<clang::CXXConstructorDecl>(constructor->getDefinition())->inits()) {
      const auto* part = referent(*initialiser->getInit()->IgnoreImplicit());
      if (part != nullptr) waiting.push_back(part->getCanonicalDecl());
    }
    for (const clang::CXXMethodDecl* method : constructor->getParent()->methods()) {
      const bool comes_along = method->isVirtual() || isa<clang::CXXDestructorDecl>(method);
      if (comes_along && method->isUsed()) waiting.push_back(method->getCanonicalDecl());
    }
  }
  return emitted;
}

std::map<std::string, std::set<std::string>> class_mentions(clang::ASTContext& ast,
                                                            const Source& source,
                                                            const Tree& tree) {
  Mentions mentions(source);
  // Code in a product class matters only if that class is used, or the code is emitted anyway.
  llvm::DenseMap<const Node*, const clang::CXXRecordDecl*> users;
  for (const Node& node : tree.nodes()) {
    const clang::CXXRecordDecl* user = users.lookup(node.parent);
    const bool is_top = !isa_and_nonnull<clang::FunctionDecl, clang::VarDecl>(node.owner);
    if (is_always_emitted(node, ast)) {
      user = nullptr;
    } else if (node.decl != nullptr && user == nullptr && is_top && node.function == nullptr) {
      const clang::CXXRecordDecl* record = outermost_class(*node.decl);
      // Library code may use a specialisation, such as of std::hash, that we never see named.
      if (record && mentions.is_product(*record) && !record->isInStdNamespace()) user = record;
    }
    if (user != nullptr) users[&node] = user;

    if (const clang::Expr* expr = node.expr()) {
      mentions.add(user, expr->getType());
      if (const auto* used = referent(*expr)) mentions.add(user, used->getDeclContext());
    } else if (node.decl != nullptr) {
      mentions.add(user, node.decl->getDeclContext());
      if (const auto* value = node.as<clang::ValueDecl>()) mentions.add(user, value->getType());
      const auto* record = node.as<clang::CXXRecordDecl>();
      if (record == nullptr || !record->isThisDeclarationADefinition()) continue;
      mentions.add(user, record);
      for (const auto& base : record->bases()) mentions.add(user, base.getType());
    }
  }
  for (const auto& [node, type] : tree.spelt_types()) mentions.add(users.lookup(node), type);
  return std::move(mentions.by_class);
}

}  // namespace evomut
