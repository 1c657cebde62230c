#include "mutator/scan/scanner/rewrites.h"

#include <clang/Basic/CharInfo.h>

#include "mutator/scan/scanner/source.h"

namespace evomut {
namespace {

bool is_word_letter(char letter) { return clang::isAsciiIdentifierContinue(letter, true); }

/// Whether the last token of `left` would run on into `right`.
bool would_paste(std::string_view left, std::string_view right) {
  if (left.empty() || right.empty()) return false;
  const char last = left.back();
  const char first = right.front();
  if (is_word_letter(last) && (is_word_letter(first) || first == '"' || first == '\'')) return true;
  if (llvm::StringRef("eEpP").contains(last) && (first == '+' || first == '-')) {
    // 0xE+1 is one token.
    const auto word = std::ranges::find_if_not(left.rbegin(), left.rend(), is_word_letter);
    return clang::isDigit(*word.base());
  }
  static constexpr std::array kPairs = {"++", "--", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=",
                                        "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "->", "/*",
                                        "//", "<:", "<%", "%>", "%:", ":>", "::", "=>"};
  return llvm::is_contained(kPairs, std::string{last, first});
}

void separate_tokens(Edit& edit, std::string_view content) {
  const std::string_view before = content.substr(0, edit.span.begin);
  const std::string_view after = content.substr(edit.span.end);
  if (would_paste(before, edit.text.empty() ? after : edit.text))
    edit.text.insert(edit.text.begin(), ' ');
  if (would_paste(edit.text, after)) edit.text += ' ';
}

/// Where later code asks for its line number, an edit must not move it.
void keep_lines(Edit& edit, const Source& source) {
  if (!source.uses("__LINE__", {edit.file, {edit.span.end, UINT32_MAX}})) return;
  const llvm::StringRef old = source.text({edit.file, edit.span});
  for (auto lines = llvm::count(edit.text, '\n'); lines < llvm::count(old, '\n'); ++lines) {
    edit.text += old.contains("\r\n") ? "\r\n" : "\n";
  }
}

}  // namespace

std::vector<Edit> to_edits(const std::vector<Rewrite>& rewrites, const Source& source) {
  std::vector<Edit> pieces;
  for (const Rewrite& rewrite : rewrites) {
    auto place = source.spelling(rewrite.range);
    if (!place) return {};
    if (rewrite.kind == Rewrite::Kind::before) place->span.end = place->span.begin;
    if (rewrite.kind == Rewrite::Kind::after) place->span.begin = place->span.end;
    Edit piece{place->file, place->span, rewrite.text};
    const bool is_insertion = piece.span.begin == piece.span.end;
    if (is_insertion || !llvm::is_contained(pieces, piece)) pieces.push_back(std::move(piece));
  }
  std::ranges::stable_sort(pieces, {},
                           [](const Edit& edit) { return std::tie(edit.file, edit.span); });

  std::vector<Edit> edits;
  for (Edit& piece : pieces) {
    if (edits.empty() || edits.back().file != piece.file ||
        edits.back().span.end < piece.span.begin) {
      edits.push_back(std::move(piece));
      continue;
    }
    Edit& last = edits.back();
    if (last.span.end > piece.span.begin) return {};
    last.text += (would_paste(last.text, piece.text) ? " " : "") + piece.text;
    last.span.end = piece.span.end;
  }
  for (Edit& edit : edits) {
    keep_lines(edit, source);
    separate_tokens(edit, source.content(edit.file));
  }
  return edits;
}

}  // namespace evomut
