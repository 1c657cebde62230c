#include "mutator/scan/scanner/source.h"

#include <fnmatch.h>

#include <filesystem>

#include "mutator/scan/lines.h"

namespace evomut {
namespace {

using clang::SourceLocation;

/// The statement with which this one ends, such as a loop's body. Null if it has its own end.
const clang::Stmt* trailing_statement(const clang::Stmt& stmt) {
  if (const auto* branch = dyn_cast<clang::IfStmt>(&stmt)) {
    return branch->getElse() != nullptr ? branch->getElse() : branch->getThen();
  }
  if (!isa<clang::ForStmt, clang::CXXForRangeStmt, clang::WhileStmt, clang::SwitchStmt,
           clang::SwitchCase, clang::LabelStmt, clang::AttributedStmt>(stmt)) {
    return nullptr;
  }
  const clang::Stmt* last = nullptr;
  for (const clang::Stmt* child : stmt.children()) last = child;
  return last;
}

bool binds_next_statement(std::string_view pragma) {
  return llvm::any_of(std::array{"omp", "acc", "unroll", "ivdep", "loop", "vector"},
                      [&](const char* word) { return pragma.find(word) != std::string::npos; }) &&
         pragma.find_first_of('"') == std::string::npos;
}

Outline read_outline(clang::Lexer& lexer, const clang::SourceManager& manager) {
  Outline outline;
  std::size_t settled_comments = 0;
  std::size_t directive_tokens = 0;  // Zero outside a directive.
  bool line_has_code = false;
  bool pragma_waits = false;
  lexer.SetCommentRetentionState(true);
  for (clang::Token token; lexer.LexFromRawLexer(token), token.isNot(clang::tok::eof);) {
    const std::uint32_t offset = manager.getFileOffset(token.getLocation());
    if (token.isAtStartOfLine()) {
      directive_tokens = 0;
      line_has_code = false;
    }
    if (token.is(clang::tok::comment)) {
      outline.comments.push_back({{offset, offset + token.getLength()}, 0, line_has_code});
      continue;
    }
    if (directive_tokens > 0 || (!line_has_code && token.is(clang::tok::hash))) {
      if (++directive_tokens == 2 && token.is(clang::tok::raw_identifier)) {
        outline.directives.push_back({offset, token.getRawIdentifier().str()});
        const llvm::StringRef line = lexer.getBuffer().substr(offset).split('\n').first;
        pragma_waits |= line.starts_with("pragma") && binds_next_statement(line);
      }
    } else {
      if (std::exchange(pragma_waits, false)) outline.after_pragma.insert(offset);
      for (; settled_comments < outline.comments.size(); ++settled_comments) {
        outline.comments[settled_comments].next_token = offset;
      }
    }
    line_has_code = true;
  }
  return outline;
}

}  // namespace

void Source::enter(clang::FileID id) {
  const auto entry = manager_.getFileEntryRefForID(id);
  const auto [known, is_new] = by_spelling_.try_emplace(entry ? entry->getName().str() : "");
  File& file = known->second;
  if (is_new && entry) {
    file.path = std::filesystem::weakly_canonical(known->first);
    file.is_product = job_.product.contains(file.path);
    if (file.is_product) {
      file.name = job_.product.at(file.path);
      file.is_product = !job_.is_c && !file.name.ends_with(".c");
    } else if (file.path.starts_with(job_.root + '/')) {
      file.name = file.path.substr(job_.root.size() + 1);
    }
  }
  files_[id] = &file;
  if (file.is_product) product_.emplace(file.name, id);
}

void Source::note_use(const std::string& macro, SourceLocation location) {
  if (const auto used = extent(location)) macro_uses_[{macro, used->file}].insert(used->span.begin);
}

void Source::list_files(UnitFindings& findings) const {
  for (const auto& [spelling, file] : by_spelling_) {
    if (file.path.empty()) continue;
    const std::filesystem::path spelt = std::filesystem::absolute(spelling);
    findings.inputs.files.insert(spelt);
    if (!file.name.empty()) findings.files.insert(file.name);
    // A link is a file of the project in its own right.
    const std::string link = spelt.lexically_normal();
    if (link != file.path && link.starts_with(job_.root + '/') &&
        std::filesystem::is_symlink(link)) {
      findings.files.insert(link.substr(job_.root.size() + 1));
    }
  }
}

const Source::File* Source::file_at(SourceLocation location) const {
  if (location.isInvalid()) return nullptr;
  return files_.lookup(manager_.getFileID(manager_.getExpansionLoc(location)));
}

bool Source::is_product(SourceLocation location) const {
  const File* file = file_at(location);
  return file != nullptr && file->is_product;
}

bool Source::is_own(SourceLocation location) const {
  const File* file = file_at(location);
  if (file == nullptr) return false;
  // Sources that the build generates may lie outside the root.
  return file->is_product || !manager_.isInSystemHeader(manager_.getExpansionLoc(location));
}

bool Source::is_written(SourceLocation token) const {
  while (manager_.isMacroArgExpansion(token)) token = manager_.getImmediateSpellingLoc(token);
  return token.isFileID() && is_product(token);
}

std::optional<Place> Source::place(SourceLocation begin, SourceLocation end) const {
  if (!is_product(begin) || end.isInvalid()) return std::nullopt;
  const auto [id, first] = manager_.getDecomposedLoc(begin);
  const auto [end_id, last] = manager_.getDecomposedLoc(end);
  if (id != end_id || last < first) return std::nullopt;
  return Place{files_.lookup(id)->name, {first, last}};
}

std::optional<Place> Source::spelling(clang::CharSourceRange range) const {
  if (range.isInvalid()) return std::nullopt;
  // Clang would rather give a whole invocation that consists of its argument.
  for (SourceLocation first, last; manager_.isMacroArgExpansion(range.getBegin(), &first) &&
                                   manager_.isMacroArgExpansion(range.getEnd(), &last) &&
                                   first == last;) {
    range.setBegin(manager_.getImmediateSpellingLoc(range.getBegin()));
    range.setEnd(manager_.getImmediateSpellingLoc(range.getEnd()));
  }
  range = clang::Lexer::makeFileCharRange(range, manager_, language_);
  return place(range.getBegin(), range.getEnd());
}

std::optional<Place> Source::outside_macros(clang::SourceRange tokens) const {
  SourceLocation begin = tokens.getBegin();
  SourceLocation end = tokens.getEnd();
  if (tokens.isInvalid() ||
      (begin.isMacroID() &&
       !clang::Lexer::isAtStartOfMacroExpansion(begin, manager_, language_, &begin)) ||
      (end.isMacroID() && !clang::Lexer::isAtEndOfMacroExpansion(end, manager_, language_, &end))) {
    return std::nullopt;
  }
  return place(begin, clang::Lexer::getLocForEndOfToken(end, 0, manager_, language_));
}

std::optional<Place> Source::extent(clang::SourceRange tokens) const {
  if (tokens.isInvalid()) return std::nullopt;
  const SourceLocation begin = manager_.getFileLoc(tokens.getBegin());
  return place(begin, std::max(begin, manager_.getFileLoc(tokens.getEnd())));
}

std::optional<clang::Token> Source::token_after(SourceLocation token) const {
  if (token.isInvalid()) return std::nullopt;
  if (auto next = clang::Lexer::findNextToken(token, manager_, language_)) return next;
  if (!manager_.isMacroArgExpansion(token)) return std::nullopt;
  return token_after(manager_.getImmediateSpellingLoc(token));
}

clang::SourceRange Source::with_semicolon(const clang::Stmt& stmt) const {
  const clang::Stmt* last = &stmt;
  while (const clang::Stmt* trailing = trailing_statement(*last)) last = trailing;
  if (isa<clang::CompoundStmt, clang::NullStmt, clang::DeclStmt, clang::CXXTryStmt,
          clang::CXXCatchStmt>(last)) {
    return stmt.getSourceRange();
  }
  const auto semicolon = token_after(last->getEndLoc());
  if (!semicolon || semicolon->isNot(clang::tok::semi)) return {};
  return {stmt.getBeginLoc(), semicolon->getLocation()};
}

std::string_view Source::content(const std::string& file) const {
  return manager_.getBufferData(product_.at(file));
}

std::string_view Source::text(const Place& place) const {
  return text_of(content(place.file), place.span);
}

const Outline& Source::outline(const std::string& file) const {
  const auto [entry, is_new] = outlines_.try_emplace(file);
  if (is_new) {
    const clang::FileID id = product_.at(file);
    clang::Lexer lexer(id, manager_.getBufferOrFake(id), manager_, language_);
    entry->second = read_outline(lexer, manager_);
  }
  return entry->second;
}

bool Source::can_stand_twice(const Place& place) const {
  const auto& directives = outline(place.file).directives;
  int depth = 0;
  for (auto directive =
           std::ranges::lower_bound(directives, place.span.begin, {}, &Outline::Directive::offset);
       directive != directives.end() && directive->offset < place.span.end; ++directive) {
    const std::string& name = directive->name;
    if (name.starts_with("if")) {
      ++depth;
    } else if (name.starts_with("el") || name == "endif") {
      if (depth == 0) return false;
      if (name == "endif") --depth;
    } else if (name != "pragma" && name != "error" && name != "warning") {
      return false;
    }
  }
  return depth == 0;
}

bool Source::follows_pragma(const clang::Stmt& stmt) const {
  const auto start = extent(stmt.getBeginLoc());
  return start && outline(start->file).after_pragma.contains(start->span.begin);
}

bool Source::uses(const std::string& macro, const Place& place) const {
  const auto uses = macro_uses_.find({macro, place.file});
  if (uses == macro_uses_.end()) return false;
  const auto use = uses->second.lower_bound(place.span.begin);
  return use != uses->second.end() && *use < place.span.end;
}

bool Source::is_skipped(llvm::StringRef name) const {
  return llvm::any_of(job_.skip_calls, [text = name.str()](const std::string& glob) {
    return fnmatch(glob.c_str(), text.c_str(), 0) == 0;
  });
}

bool Source::is_in_skipped_macro(SourceLocation token) const {
  for (; token.isMacroID(); token = manager_.getImmediateSpellingLoc(token)) {
    for (SourceLocation caller = token; caller.isMacroID();) {
      const bool is_parameter = manager_.isMacroArgExpansion(caller);
      caller = manager_.getImmediateExpansionRange(caller).getBegin();
      llvm::SmallString<32> buffer;
      if (!is_parameter && is_skipped(clang::Lexer::getSpelling(manager_.getSpellingLoc(caller),
                                                                buffer, manager_, language_))) {
        return true;
      }
    }
  }
  return false;
}

}  // namespace evomut
