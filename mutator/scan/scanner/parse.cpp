#include "mutator/scan/scanner/parse.h"

#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/TextDiagnosticPrinter.h>
#include <clang/Frontend/Utils.h>
#include <clang/Lex/PreprocessorOptions.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <filesystem>

#include "mutator/scan/scanner/collector.h"
#include "mutator/scan/scanner/flags.h"
#include "mutator/scan/scanner/scene.h"
#include "mutator/scan/scanner/source.h"

namespace evomut {

#define EVOMUT_HOOK(code, space, hook, Type)   \
  namespace space {                            \
  void hook(const clang::Type&, Scene& scene); \
  }
#include "hooks.inc"
#undef EVOMUT_HOOK

namespace {

void run_operators(clang::Sema& sema, const Source& source, UnitFindings& findings) {
  const Tree tree(sema.getASTContext(), source);
  Collector collector(sema.getASTContext(), source, tree, findings);
  Scene scene(sema, source, tree, collector);
  for (const Node& node : tree.nodes()) {
    if (!node.is_product || node.is_inert) continue;
    collector.visit(node);
#define EVOMUT_HOOK(code, space, hook, Type)          \
  if (const auto* visited = node.as<clang::Type>()) { \
    scene.visit(node, code);                          \
    space::hook(*visited, scene);                     \
  }
#include "hooks.inc"
#undef EVOMUT_HOOK
  }
  collector.finish();
}

/// Notes what Clang looks for and does not find, as in the earlier folders of the include path.
class WatchedFiles : public llvm::vfs::ProxyFileSystem {
 public:
  explicit WatchedFiles(Inputs& inputs)
      : ProxyFileSystem(llvm::vfs::getRealFileSystem()), inputs_(inputs) {}

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& path) override {
    auto status = ProxyFileSystem::status(path);
    if (!status) note_miss(path);
    return status;
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(
      const llvm::Twine& path) override {
    auto file = ProxyFileSystem::openFileForRead(path);
    // A folder can be opened, but the search goes on past it.
    if (!file || llvm::sys::fs::is_directory(path)) note_miss(path);
    return file;
  }

 private:
  void note_miss(const llvm::Twine& path) {
    const std::filesystem::path missed = folder_ / path.str();
    inputs_.missed_names.insert(missed.filename());
    inputs_.missed_folders.insert(missed.parent_path());
  }

  Inputs& inputs_;
  const std::filesystem::path folder_ = std::filesystem::current_path();
};

class SourceCallbacks : public clang::PPCallbacks {
 public:
  explicit SourceCallbacks(Source& source) : source_(source) {}

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason,
                        clang::SrcMgr::CharacteristicKind /*kind*/, clang::FileID /*previous*/,
                        clang::SourceLocation /*location*/) override {
    if (reason == LexedFileChangeReason::EnterFile) source_.enter(id);
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& /*definition*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    for (const char* macro : {"__LINE__", "__COUNTER__"}) {
      if (name.getIdentifierInfo()->isStr(macro)) source_.note_use(macro, name.getLocation());
    }
  }

 private:
  Source& source_;
};

class Consumer : public clang::ASTConsumer {
 public:
  Consumer(clang::CompilerInstance& compiler, const Source& source, UnitFindings& findings)
      : compiler_(compiler), source_(source), findings_(findings) {}

  /// Most of a parse goes into the bodies in libraries' headers, and what they instantiate.
  bool shouldSkipFunctionBody(clang::Decl* decl) override {
    return !source_.is_own(decl->getLocation());
  }

  void HandleTranslationUnit(clang::ASTContext& /*ast*/) override {
    clang::DiagnosticsEngine& diagnostics = compiler_.getDiagnostics();
    if (diagnostics.hasErrorOccurred()) return;
    // From here on, errors are the answers to the operators' questions.
    diagnostics.setClient(new clang::IgnoringDiagConsumer);
    diagnostics.setErrorLimit(0);
    run_operators(compiler_.getSema(), source_, findings_);
  }

 private:
  clang::CompilerInstance& compiler_;
  const Source& source_;
  UnitFindings& findings_;
};

/// One pass over the unit: only as far as its first product file, or a whole parse.
class Pass : public clang::ASTFrontendAction {
 public:
  enum class Goal { find_product, find_mutants };

  Pass(const ScanJob& job, Goal goal, UnitFindings& findings)
      : job_(job), goal_(goal), findings_(findings) {}

  bool sees_product() const { return source_ && !source_->product_files().empty(); }

 private:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    source_.emplace(job_, compiler.getSourceManager(), compiler.getLangOpts());
    compiler.getPreprocessor().addPPCallbacks(std::make_unique<SourceCallbacks>(*source_));
    return std::make_unique<Consumer>(compiler, *source_, findings_);
  }

  void ExecuteAction() override {
    if (goal_ == Goal::find_mutants) {
      ASTFrontendAction::ExecuteAction();
    } else {
      clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
      preprocessor.SetMacroExpansionOnlyInDirectives();
      preprocessor.EnterMainSourceFile();
      clang::Token token;
      do {
        preprocessor.Lex(token);
      } while (token.isNot(clang::tok::eof) && !sees_product());
    }
    source_->list_files(findings_);
  }

  const ScanJob& job_;
  Goal goal_;
  UnitFindings& findings_;
  std::optional<Source> source_;
};

/// Whether the unit sees a product file.
bool run_pass(const ScanJob& job, Pass::Goal goal, UnitFindings& findings) {
  const std::vector<std::string> arguments = clang_arguments(job, findings.inputs.files);
  std::vector<const char*> words;
  words.reserve(arguments.size());
  for (const std::string& argument : arguments) words.push_back(argument.c_str());

  // The driver's complaints are about flags that only GCC knows.
  clang::CompilerInstance compiler;
  compiler.createDiagnostics(new clang::IgnoringDiagConsumer);
  std::shared_ptr invocation =
      clang::createInvocation(words, {.Diags = &compiler.getDiagnostics(), .RecoverOnError = true});
  if (!invocation) {
    findings.error = "Clang cannot make sense of the flags for " + job.source;
    return false;
  }
  invocation->getFrontendOpts().SkipFunctionBodies = true;
  invocation->getDiagnosticOpts().ErrorLimit = 5;
  invocation->getDiagnosticOpts().ShowCarets = false;
  invocation->getDiagnosticOpts().ShowColors = false;
  invocation->getLangOpts().SpellChecking = false;
  for (const auto& [path, original] : job.originals) {
    invocation->getPreprocessorOpts().addRemappedFile(path, original);
  }
  compiler.setInvocation(invocation);

  findings.error.clear();
  llvm::raw_string_ostream errors(findings.error);
  clang::TextDiagnosticPrinter printer(errors, &invocation->getDiagnosticOpts());
  compiler.createDiagnostics(&printer, /*ShouldOwnClient=*/false);
  compiler.createFileManager(llvm::makeIntrusiveRefCnt<WatchedFiles>(findings.inputs));
  Pass pass(job, goal, findings);
  compiler.ExecuteAction(pass);
  if (printer.getNumErrors() == 0) findings.error.clear();
  return pass.sees_product();
}

}  // namespace

UnitFindings scan_unit(const ScanJob& job) {
  UnitFindings findings;
  if (run_pass(job, Pass::Goal::find_product, findings)) {
    run_pass(job, Pass::Goal::find_mutants, findings);
  }
  return findings;
}

}  // namespace evomut
