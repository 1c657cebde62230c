#include "mutator/scan/queries/declarations.h"

#include "mutator/scan/queries/hierarchy.h"

namespace evomut {
namespace {

constexpr std::string_view kBlanks = " \t";

/// The bytes of a file around some tokens. Macros count as they are written.
struct Excerpt {
  std::string_view file;
  clang::SourceLocation origin;
  std::size_t begin = 0;
  std::size_t end = 0;

  Excerpt(const Scene& scene, clang::SourceRange tokens) {
    const clang::SourceManager& sources = scene.ast().getSourceManager();
    const clang::CharSourceRange range = clang::Lexer::getAsCharRange(
        sources.getExpansionRange(tokens), sources, scene.ast().getLangOpts());
    const clang::FileID id = sources.getFileID(range.getBegin());
    file = sources.getBufferData(id);
    origin = sources.getLocForStartOfFile(id);
    begin = sources.getFileOffset(range.getBegin());
    end = std::clamp<std::size_t>(sources.getFileOffset(range.getEnd()), begin, file.size());
  }

  clang::SourceLocation at(std::size_t offset) const {
    return origin.getLocWithOffset(static_cast<int>(offset));
  }
  Rewrite replaced(std::string text) const {
    return replace(clang::CharSourceRange::getCharRange(at(begin), at(end)), std::move(text));
  }
  std::string_view text() const { return file.substr(begin, end - begin); }

  /// Where the run of these bytes starts that ends at `offset`.
  std::size_t back_over(std::string_view bytes, std::size_t offset) const {
    return file.substr(0, offset).find_last_not_of(bytes) + 1;
  }
  std::size_t on_over(std::string_view bytes, std::size_t offset) const {
    return std::min(file.find_first_not_of(bytes, offset), file.size());
  }
  std::size_t line_start() const { return file.substr(0, begin).rfind('\n') + 1; }
  bool starts_line() const { return back_over(kBlanks, begin) == line_start(); }
  std::string_view newline() const {
    return file.substr(0, file.find('\n', begin)).ends_with('\r') ? "\r\n" : "\n";
  }

  /// Takes in the white space before it, so that what follows joins the code above. False, and no
  /// change, if a comment or a directive may be there.
  bool join_above() {
    Excerpt joined = *this;
    joined.begin = back_over(" \t\r\n", begin);
    if (file.find_first_of("#/", joined.line_start()) < joined.begin) return false;
    *this = joined;
    return true;
  }

  /// Takes in the blanks after it, or its whole lines if only a comment is left on them.
  void tidy() {
    end = on_over(kBlanks, end);
    const std::size_t line_end = std::min(file.find_first_of("\r\n", end), file.size());
    if (end != line_end && !file.substr(end).starts_with("//")) return;
    if (!starts_line()) {
      if (end == line_end) begin = back_over(kBlanks, begin);
      return;
    }
    begin = line_start();
    end = std::min(file.find('\n', end), file.size() - 1) + 1;
    const std::string_view above = file.substr(0, begin);
    if (above.ends_with("\n\n") || above.ends_with("\n\r\n")) end = on_over("\r\n", end);
  }

  /// Takes in what stands before a declaration on its line: attributes, and macros, which leave no
  /// trace in the tree when they are empty.
  void take_prefix() {
    const std::size_t line = line_start();
    std::size_t start = begin;
    for (; start > line; --start) {
      const std::string_view before = file.substr(0, start);
      if (before.ends_with("::")) {
        --start;
      } else if (before.find_last_of(";{}:/") == start - 1 || before == "\xEF\xBB\xBF") {
        break;
      }
    }
    begin = std::min(begin, on_over(kBlanks, start));
  }
};

/// The `;` or `,` that ends a declarator, past `override`, `noexcept` and macros.
std::optional<clang::Token> declarator_end(const Scene& scene, clang::SourceLocation last) {
  int depth = 0;
  last = scene.ast().getSourceManager().getExpansionRange(last).getEnd();
  for (auto token = scene.token_after(last); token && token->isNot(clang::tok::eof);
       token = scene.token_after(token->getLocation())) {
    if (token->is(clang::tok::l_paren)) ++depth;
    if (token->is(clang::tok::r_paren)) --depth;
    if (depth == 0 && token->isOneOf(clang::tok::semi, clang::tok::comma)) return token;
  }
  return {};
}

/// From the declaration's first byte to the token `last`.
Excerpt whole_declaration(const Scene& scene, const clang::DeclaratorDecl& decl,
                          clang::SourceLocation last) {
  const clang::TemplateDecl* as_template = decl.getDescribedTemplate();
  Excerpt excerpt(scene, {decl.getOuterLocStart(), last});
  const auto take = [&](clang::SourceLocation token) {
    if (token.isInvalid()) return;
    const Excerpt other(scene, token);
    if (other.origin == excerpt.origin) excerpt.begin = std::min(excerpt.begin, other.begin);
  };
  if (as_template != nullptr) take(as_template->getBeginLoc());
  for (const clang::Attr* attribute : decl.attrs()) {
    if (!attribute->isInherited() && !attribute->isImplicit()) take(attribute->getLocation());
  }
  excerpt.take_prefix();
  return excerpt;
}

/// The colon that opens the initialiser list, or the comma before a later entry.
std::optional<clang::SourceLocation> separator_before(const Scene& scene,
                                                      const clang::CXXConstructorDecl& constructor,
                                                      const clang::CXXCtorInitializer& entry) {
  const clang::SourceManager& sources = scene.ast().getSourceManager();
  const clang::SourceLocation start = sources.getExpansionLoc(entry.getSourceRange().getBegin());
  std::optional<clang::Token> previous;
  for (auto token = scene.token_after(constructor.getLocation());
       token && token->getLocation() < start && token->isNot(clang::tok::eof);
       token = scene.token_after(token->getLocation())) {
    previous = token;
  }
  if (!previous || !previous->isOneOf(clang::tok::colon, clang::tok::comma)) return {};
  return previous->getLocation();
}

/// Whether deleting the bytes would leave half of an `#if`.
bool splits_conditional(std::string_view text) {
  int depth = 0;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    line = line.ltrim();
    if (!line.consume_front("#")) continue;
    line = line.ltrim();
    if (line.starts_with("if")) ++depth;
    if (depth == 0 && (line.starts_with("el") || line.starts_with("endif"))) return true;
    if (line.starts_with("endif")) --depth;
  }
  return depth != 0;
}

/// One declaration of a function, with its body or its `;`.
std::optional<Excerpt> whole_function(const Scene& scene, const clang::FunctionDecl& decl) {
  if (decl.getLocation().isMacroID() || decl.getFriendObjectKind() != clang::Decl::FOK_None)
    return {};
  const bool has_body = decl.doesThisDeclarationHaveABody() && !decl.isDefaulted();
  const auto next =
      has_body ? scene.token_after(decl.getEndLoc()) : declarator_end(scene, decl.getEndLoc());
  const bool has_semicolon = next && next->is(clang::tok::semi);
  if (!has_body && !has_semicolon) return {};
  const Excerpt excerpt =
      whole_declaration(scene, decl, has_semicolon ? next->getLocation() : decl.getEndLoc());
  return splits_conditional(excerpt.text()) ? std::nullopt : std::optional(excerpt);
}

}  // namespace

const clang::FunctionDecl& first_written(const clang::FunctionDecl& function) {
  const clang::FunctionDecl* pattern = function.getTemplateInstantiationPattern();
  return *(pattern != nullptr ? *pattern : function).getFirstDecl();
}

const clang::FunctionDecl* written_definition(const clang::FunctionDecl& function) {
  return first_written(function).getDefinition();
}

const clang::CXXMethodDecl* declared_method(const clang::Decl& decl) {
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&decl);
  if (method == nullptr || !method->isFirstDecl() || !method->isUserProvided() ||
      method->isTemplated() || method->getPrimaryTemplate() != nullptr ||
      method->getParent()->isLambda()) {
    return nullptr;
  }
  return method;
}

Change change_to(const clang::FunctionDecl& function) {
  const auto* method = dyn_cast<clang::CXXMethodDecl>(&function);
  return {.at = first_written(function).getNameInfo().getSourceRange(),
          .changed_class = method != nullptr ? method->getParent() : nullptr,
          .changed_function = &function,
          .variant = "declaration"};
}

void offer(Scene& scene, const Change& change, const clang::FunctionDecl& function, bool valid) {
  const bool defined = written_definition(function) != nullptr;
  if (!valid || (defined && change.edits.empty())) {
    scene.veto(change);
  } else if (defined) {
    scene.add(change);
  } else {
    scene.support({.at = change.at, .variant = change.variant});
  }
}

Rewrite erase_lines(const Scene& scene, clang::SourceRange tokens) {
  Excerpt excerpt(scene, tokens);
  excerpt.tidy();
  return excerpt.replaced("");
}

Rewrite insert_line(const Scene& scene, clang::SourceLocation token, const std::string& text,
                    clang::SourceLocation model) {
  Excerpt place(scene, token);
  place.end = place.begin;
  if (!place.starts_line()) return place.replaced(text + " ");
  const Excerpt like(scene, model);
  const std::size_t line = like.line_start();
  place.begin = place.end = place.line_start();
  return place.replaced(fmt::format(
      "{}{}{}", like.file.substr(line, like.on_over(kBlanks, line) - line), text, place.newline()));
}

std::vector<Rewrite> erase_function(const Scene& scene, const clang::FunctionDecl& function) {
  return redeclare_function(scene, function, "");
}

std::optional<Rewrite> erase_field(const Scene& scene, const clang::FieldDecl& field) {
  if (field.getLocation().isMacroID()) return {};
  const auto end = declarator_end(scene, field.getEndLoc());
  if (!end) return {};
  const clang::FieldDecl* previous = nullptr;
  for (const clang::FieldDecl* other : field.getParent()->fields()) {
    if (other == &field) break;
    previous = other->getBeginLoc() == field.getBeginLoc() ? other : nullptr;
  }
  if (previous != nullptr) {
    const auto comma = declarator_end(scene, previous->getEndLoc());
    if (!comma) return {};
    return erase(clang::CharSourceRange::getCharRange(comma->getLocation(), end->getLocation()));
  }
  if (end->is(clang::tok::comma)) {
    Excerpt excerpt(scene, {field.getLocation(), end->getLocation()});
    excerpt.begin = excerpt.back_over("*& \t", excerpt.begin);
    return excerpt.replaced("");
  }
  Excerpt excerpt = whole_declaration(scene, field, end->getLocation());
  excerpt.tidy();
  return excerpt.replaced("");
}

std::vector<Rewrite> erase_initialiser(const Scene& scene,
                                       const clang::CXXConstructorDecl& constructor,
                                       const clang::CXXCtorInitializer& entry) {
  const clang::SourceRange tokens = entry.getSourceRange();
  if (entry.isPackExpansion() || tokens.getBegin().isMacroID() || tokens.getEnd().isMacroID()) {
    return {};
  }
  Excerpt excerpt(scene, tokens);
  const auto next = scene.token_after(tokens.getEnd());
  const auto separator = separator_before(scene, constructor, entry);
  const bool comma_follows = next && next->is(clang::tok::comma);
  // Where commas lead the lines, an entry's own comma is the one before it.
  const bool leads = separator && Excerpt(scene, *separator).text() == "," &&
                     Excerpt(scene, *separator).starts_line();
  if (comma_follows && !leads) {
    excerpt = Excerpt(scene, {tokens.getBegin(), next->getLocation()});
    excerpt.tidy();
    return {excerpt.replaced("")};
  }
  // After a lone entry, an `#if` may hold more, which need the colon.
  if (!separator || !next) return {};
  Excerpt joined(scene, {*separator, tokens.getEnd()});
  if (joined.text().starts_with(':') && next->isNot(clang::tok::l_brace)) return {};
  if (joined.on_over(":, \t\r\n", joined.begin) != excerpt.begin) {
    return {erase(*separator), erase_lines(scene, tokens)};  // A comment lies between.
  }
  if (!joined.join_above()) joined.tidy();
  return {joined.replaced("")};
}

std::vector<Rewrite> default_function(const Scene& scene, const clang::FunctionDecl& function) {
  const clang::FunctionDecl* definition = written_definition(function);
  const clang::Stmt* body = definition != nullptr ? definition->getBody() : nullptr;
  if (!isa_and_nonnull<clang::CompoundStmt>(body) || body->getBeginLoc().isMacroID()) return {};
  clang::SourceRange tokens = body->getSourceRange();
  if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(definition)) {
    for (const clang::CXXCtorInitializer* entry : constructor->inits()) {
      if (entry->getSourceOrder() != 0) continue;
      const auto colon = separator_before(scene, *constructor, *entry);
      if (!colon) return {};
      tokens.setBegin(*colon);
    }
  }
  if (const auto next = scene.token_after(tokens.getEnd()); next && next->is(clang::tok::semi)) {
    tokens.setEnd(next->getLocation());
  }
  Excerpt excerpt(scene, tokens);
  if (splits_conditional(excerpt.text())) return {};
  const bool joined = excerpt.join_above();
  return {excerpt.replaced(joined ? " = default;" : "= default;")};
}

std::vector<Rewrite> redeclare_function(const Scene& scene, const clang::FunctionDecl& function,
                                        const std::string& text) {
  std::vector<Rewrite> edits;
  for (const clang::FunctionDecl* decl : first_written(function).redecls()) {
    auto excerpt = whole_function(scene, *decl);
    if (!excerpt) return {};
    const bool stays = decl->isFirstDecl() && !text.empty();
    if (!stays) excerpt->tidy();
    edits.push_back(excerpt->replaced(stays ? text : ""));
  }
  return edits;
}

Rewrite insert_specifier(const Scene& scene, const clang::FunctionDecl& function,
                         std::string text) {
  // The declaration may start inside a macro, such as one for `inline`.
  Excerpt excerpt(scene, function.getInnerLocStart());
  excerpt.end = excerpt.begin;
  return excerpt.replaced(std::move(text));
}

Rewrite append_public_member(const Scene& scene, const clang::CXXRecordDecl& record,
                             const std::string& text) {
  const clang::CXXRecordDecl& written = written_class(record);
  std::string label = written.isStruct() ? "public:" : "private:";
  clang::SourceLocation label_model = written.getBeginLoc();
  clang::SourceLocation model = written.getBeginLoc();
  for (const clang::Decl* member : written.decls()) {
    if (isa<clang::AccessSpecDecl>(member)) {
      label = Excerpt(scene, member->getSourceRange()).text();
      label_model = member->getBeginLoc();
    } else if (!member->isImplicit()) {
      model = member->getBeginLoc();
    }
  }
  // Comparing text also keeps the member out of Qt's `public slots:`.
  Rewrite edit = insert_line(scene, written.getEndLoc(), text, model);
  if (label != "public:") {
    edit.text.insert(0, insert_line(scene, written.getEndLoc(), "public:", label_model).text);
  }
  return edit;
}

std::string default_initialiser(const Scene& scene, const clang::FieldDecl& field) {
  if (!field.hasInClassInitializer() || field.getLocation().isMacroID()) return "";
  auto token = scene.token_after(field.getLocation());
  while (token && !token->isOneOf(clang::tok::equal, clang::tok::l_brace, clang::tok::eof)) {
    token = scene.token_after(token->getLocation());
  }
  const std::string text = token ? scene.text({token->getLocation(), field.getEndLoc()}) : "";
  return text.starts_with('=') ? " " + text : text;
}

Rewrite replace_block(const Scene& scene, const clang::CompoundStmt& block,
                      const std::string& statement) {
  const Excerpt excerpt(scene, block.getSourceRange());
  std::string inside = " " + statement + " ";
  if (const Excerpt brace(scene, block.getRBracLoc()); brace.starts_line() && !block.body_empty()) {
    inside = fmt::format(
        "{}{}{}", excerpt.newline(),
        insert_line(scene, block.getRBracLoc(), statement, block.body_front()->getBeginLoc()).text,
        brace.file.substr(brace.line_start(), brace.begin - brace.line_start()));
  }
  return replace(block.getSourceRange(), "{" + inside + "}");
}

}  // namespace evomut
