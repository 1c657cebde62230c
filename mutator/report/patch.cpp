#include "mutator/report/patch.h"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "mutator/report/source.h"

namespace evomut {
namespace {

constexpr std::size_t context_lines = 3;

using Lines = std::vector<std::string>;

Lines lines_of(std::string_view content) {
  const Source source(content);
  Lines lines;
  for (int line = 1; line <= source.line_count(); ++line) {
    lines.emplace_back(source.text(source.span_of(line)));
  }
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

/// The old lines from `begin` up to `end`, counted from 0, give way to `added`.
struct Block {
  std::size_t begin = 0;
  std::size_t end = 0;
  Lines added;
};

/// The block for edits that lie within these lines, less the lines that they leave as they were.
Block block_of(const Source& source, int first, int last, std::span<const Edit> edits) {
  const Span span{source.span_of(first).begin, source.span_of(last).end};
  Lines removed = lines_of(source.text(span));
  Lines added = lines_of(source.edited_text(span, edits));
  while (!removed.empty() && !added.empty() && removed.back() == added.back()) {
    removed.pop_back();
    added.pop_back();
  }
  const auto [old_rest, new_rest] = std::ranges::mismatch(removed, added);
  const std::size_t start = first - 1;
  return {start + (old_rest - removed.begin()), start + removed.size(), {new_rest, added.end()}};
}

std::vector<Block> blocks_of(const Source& source, std::span<const Edit> edits) {
  std::vector<Block> blocks;
  while (!edits.empty()) {
    const int first = source.line_at(edits.front().span.begin);
    int last = first;
    std::size_t count = 0;
    while (count < edits.size() && source.line_at(edits[count].span.begin) <= last) {
      last = source.line_at(edits[count++].span.end);
    }
    Block block = block_of(source, first, last, edits.first(count));
    if (block.begin < block.end || !block.added.empty()) blocks.push_back(std::move(block));
    edits = edits.subspan(count);
  }
  return blocks;
}

/// `growth` is how many lines the hunks before it have added to the file.
std::string hunk(const Lines& old, std::span<const Block> blocks, std::ptrdiff_t& growth) {
  const std::size_t begin = blocks.front().begin - std::min(blocks.front().begin, context_lines);
  const std::size_t end = std::min(old.size(), blocks.back().end + context_lines);
  std::string body;
  std::size_t new_count = 0;
  const auto add = [&](char sign, const std::string& line) {
    body += sign + line + (line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n");
    if (sign != '-') ++new_count;
  };
  std::size_t at = begin;
  for (const Block& block : blocks) {
    while (at < block.begin) add(' ', old[at++]);
    while (at < block.end) add('-', old[at++]);
    for (const std::string& line : block.added) add('+', line);
  }
  while (at < end) add(' ', old[at++]);

  const auto range = [](std::size_t start, std::size_t count) {
    return fmt::format("{},{}", count == 0 ? start : start + 1, count);
  };
  const std::string header =
      fmt::format("@@ -{} +{} @@\n", range(begin, end - begin), range(begin + growth, new_count));
  growth += static_cast<std::ptrdiff_t>(new_count - (end - begin));
  return header + body;
}

/// As GNU diff writes it: in C's quotes, if it has a space or a byte that needs an escape.
std::string header_name(const std::string& path) {
  std::string escaped;
  for (const unsigned char byte : path) {
    const bool special = byte < ' ' || byte == '"' || byte == '\\';
    escaped += special ? fmt::format("\\{:03o}", byte) : std::string(1, static_cast<char>(byte));
  }
  return escaped == path && path.find(' ') == std::string::npos ? path : '"' + escaped + '"';
}

// No "diff --git" line: with one, `git apply` in a subfolder of a repository skips the file.
std::string file_patch(std::span<const Edit> edits, std::string_view content) {
  const Lines old = lines_of(content);
  const std::vector<Block> blocks = blocks_of(Source(content), edits);
  if (blocks.empty()) return "";
  const std::string& file = edits.front().file;
  std::string patch =
      fmt::format("--- {}\n+++ {}\n", header_name("a/" + file), header_name("b/" + file));
  std::ptrdiff_t growth = 0;
  for (auto first = blocks.begin(); first != blocks.end();) {
    auto last = first + 1;
    while (last != blocks.end() && last->begin - (last - 1)->end <= 2 * context_lines) ++last;
    patch += hunk(old, {first, last}, growth);
    first = last;
  }
  return patch;
}

}  // namespace

std::string make_patch(std::span<const Edit> edits,
                       const std::map<std::string, std::string>& contents) {
  std::string patch;
  for (auto first = edits.begin(); first != edits.end();) {
    const auto last = std::find_if(first, edits.end(),
                                   [&](const Edit& edit) { return edit.file != first->file; });
    patch += file_patch({first, last}, contents.at(first->file));
    first = last;
  }
  return patch;
}

}  // namespace evomut
