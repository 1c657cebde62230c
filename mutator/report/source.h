#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/mutant/mutant.h"

namespace evomut {

/// A file's content, seen as lines. Each ends after a line feed, but the last, which may be empty.
/// The content must outlive this.
class Source {
 public:
  explicit Source(std::string_view content);

  std::string_view content() const { return content_; }
  int line_count() const { return static_cast<int>(starts_.size()); }

  /// Lines count from 1.
  int line_at(std::uint32_t offset) const;
  Span span_of(int line) const;
  std::string_view text(Span span) const;

  /// The span's text after these edits of this file: at least one, and all within the span.
  std::string edited_text(Span span, std::span<const Edit> edits) const;

  /// What stands before the offset on its line, as UTF-8 without a BOM.
  std::string line_before(std::uint32_t offset) const;

  /// With the column in UTF-16 units, as browsers and SARIF count.
  Position viewer_position(std::uint32_t offset) const;

 private:
  std::string_view content_;
  std::vector<std::uint32_t> starts_;
};

/// By path from the root.
using Sources = std::map<std::string, Source>;

}  // namespace evomut
