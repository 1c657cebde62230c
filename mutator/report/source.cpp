#include "mutator/report/source.h"

#include <algorithm>
#include <boost/nowide/utf/convert.hpp>

#include "common/utf8.h"

namespace evomut {

Source::Source(std::string_view content) : content_(content), starts_{0} {
  for (auto at = content.find('\n'); at != std::string_view::npos;
       at = content.find('\n', at + 1)) {
    starts_.push_back(at + 1);
  }
}

int Source::line_at(std::uint32_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(starts_, offset) - starts_.begin());
}

Span Source::span_of(int line) const {
  const auto size = static_cast<std::uint32_t>(content_.size());
  return {starts_.at(line - 1), line < line_count() ? starts_[line] : size};
}

std::string_view Source::text(Span span) const {
  return content_.substr(span.begin, span.end - span.begin);
}

std::string Source::edited_text(Span span, std::span<const Edit> edits) const {
  std::vector<Edit> local(edits.begin(), edits.end());
  for (Edit& edit : local) edit.span = {edit.span.begin - span.begin, edit.span.end - span.begin};
  return apply_edits(edits.front().file, text(span), local);
}

std::string Source::line_before(std::uint32_t offset) const {
  const int line = line_at(offset);
  const std::string_view before = text({span_of(line).begin, offset});
  return as_utf8(line == 1 ? without_bom(before) : before);
}

Position Source::viewer_position(std::uint32_t offset) const {
  const std::string before = line_before(offset);
  const auto units =
      boost::nowide::utf::convert_string<char16_t>(before.data(), before.data() + before.size());
  return {line_at(offset), static_cast<int>(units.size()) + 1};
}

}  // namespace evomut
