#include "common/case_list.h"

#include <algorithm>

#include "common/quantity.h"

namespace evomut {
namespace {

constexpr std::string_view kThrough = "..";  // A spreadsheet would take "1-4" for a date.

}  // namespace

std::string format_case_list(const std::vector<std::uint32_t>& cases) {
  std::string text;
  for (std::size_t first = 0; first < cases.size();) {
    std::size_t last = first;
    while (last + 1 < cases.size() && cases[last + 1] == cases[last] + 1) ++last;
    if (first > 0) text += ' ';
    text += std::to_string(cases[first] + 1);
    if (last > first) text.append(kThrough).append(std::to_string(cases[last] + 1));
    first = last + 1;
  }
  return text;
}

std::vector<std::uint32_t> parse_case_list(std::string_view text, std::size_t suite_size) {
  const auto most = static_cast<std::int64_t>(suite_size);
  std::vector<std::uint32_t> cases;
  std::int64_t last = 0;
  while (!text.empty()) {
    const std::string_view run = text.substr(0, text.find(' '));
    text.remove_prefix(std::min(run.size() + 1, text.size()));
    const std::size_t dots = run.find(kThrough);
    const std::int64_t first = parse_integer(run.substr(0, dots), last + 1, most);
    last = dots == std::string_view::npos
               ? first
               : parse_integer(run.substr(dots + kThrough.size()), first, most);
    for (std::int64_t number = first; number <= last; ++number) cases.push_back(number - 1);
  }
  return cases;
}

}  // namespace evomut
