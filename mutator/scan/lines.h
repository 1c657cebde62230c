#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "mutator/mutant/mutant.h"

namespace evomut {

inline std::string_view text_of(std::string_view content, Span span) {
  return content.substr(span.begin, span.end - span.begin);
}

/// Where the lines of a file start.
class LineIndex {
 public:
  explicit LineIndex(std::string_view content) : content_(content) {
    starts_.push_back(content.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    for (std::uint32_t offset = 0; offset < content.size(); ++offset) {
      if (content[offset] == '\n') starts_.push_back(offset + 1);
    }
    starts_.push_back(content.size() + 1);
  }

  Position position(std::uint32_t offset) const {
    const auto next = std::ranges::upper_bound(starts_, offset);
    return {static_cast<int>(next - starts_.begin()), static_cast<int>(offset - next[-1]) + 1};
  }

  std::string_view text(int line) const {
    return text_of(content_, {starts_[line - 1], starts_[line] - 1});
  }

 private:
  std::string_view content_;
  std::vector<std::uint32_t> starts_;
};

}  // namespace evomut
