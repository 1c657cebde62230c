#pragma once

#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace evomut {

/// Bytes of a file as it is saved, BOM included. The end is exclusive.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  bool contains(Span other) const { return begin <= other.begin && other.end <= end; }
  auto operator<=>(const Span&) const = default;
};

/// Replaces a span of a file, whose path is relative to the project's root.
struct Edit {
  std::string file;
  Span span;
  std::string text;
  auto operator<=>(const Edit&) const = default;
};

/// The content of `file` after those of the edits that belong to it.
std::string apply_edits(std::string_view file, std::string_view content,
                        std::span<const Edit> edits);

}  // namespace evomut
