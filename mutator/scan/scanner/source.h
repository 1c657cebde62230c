#pragma once

#include "mutator/scan/findings.h"
#include "mutator/scan/scanner/clang.h"

namespace evomut {

/// What the preprocessor leaves out of the tree, in one file.
struct Outline {
  struct Directive {
    std::uint32_t offset;
    std::string name;
  };
  struct Comment {
    Span span;
    std::uint32_t next_token;
    bool follows_code;  ///< On its line.
  };
  std::vector<Directive> directives;
  std::vector<Comment> comments;
  std::set<std::uint32_t> after_pragma;  ///< The tokens to which one, such as OpenMP's, applies.
};

/// The files of a translation unit, and the way from Clang's locations to their bytes.
class Source {
 public:
  struct File {
    std::string path;  ///< Canonical.
    std::string name;  ///< From the root. Empty if it lies outside.
    bool is_product = false;
  };

  Source(const ScanJob& job, const clang::SourceManager& manager,
         const clang::LangOptions& language)
      : job_(job), manager_(manager), language_(language) {}

  /// The preprocessor reports each file that it enters, and each use of __LINE__ and __COUNTER__.
  void enter(clang::FileID id);
  void note_use(const std::string& macro, clang::SourceLocation location);

  const std::map<std::string, clang::FileID>& product_files() const { return product_; }
  void list_files(UnitFindings& findings) const;

  bool is_product(clang::SourceLocation location) const;

  /// Whether it is the project's own code: the product, or such as its tests.
  bool is_own(clang::SourceLocation location) const;

  bool is_written(clang::SourceLocation token) const;

  /// Where the range is spelt, perhaps in a macro's argument.
  std::optional<Place> spelling(clang::CharSourceRange range) const;

  /// Where the tokens stand, if that is in no macro's arguments. They may be whole invocations.
  std::optional<Place> outside_macros(clang::SourceRange tokens) const;

  /// From the first token to the start of the last, wherever macros put them.
  std::optional<Place> extent(clang::SourceRange tokens) const;

  std::optional<clang::Token> token_after(clang::SourceLocation token) const;
  clang::SourceRange with_semicolon(const clang::Stmt& stmt) const;

  std::string_view content(const std::string& file) const;
  std::string_view text(const Place& place) const;
  const Outline& outline(const std::string& file) const;

  /// Whether its directives allow the text to be repeated.
  bool can_stand_twice(const Place& place) const;
  bool follows_pragma(const clang::Stmt& stmt) const;
  bool uses(const std::string& macro, const Place& place) const;

  /// Whether `skip_calls` names the function, or a macro that the token goes through.
  bool is_skipped(llvm::StringRef name) const;
  bool is_in_skipped_macro(clang::SourceLocation token) const;

 private:
  const File* file_at(clang::SourceLocation location) const;
  std::optional<Place> place(clang::SourceLocation begin, clang::SourceLocation end) const;

  const ScanJob& job_;
  const clang::SourceManager& manager_;
  const clang::LangOptions& language_;
  std::map<std::string, File> by_spelling_;
  llvm::DenseMap<clang::FileID, const File*> files_;
  std::map<std::string, clang::FileID> product_;
  std::map<std::pair<std::string, std::string>, std::set<std::uint32_t>> macro_uses_;
  mutable std::map<std::string, Outline> outlines_;
};

}  // namespace evomut
