#include "mutator/suite/line.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

namespace evomut {

std::optional<std::string_view> text_after(std::string_view line, std::string_view marker) {
  const std::size_t at = line.find(marker);
  if (at == std::string_view::npos) return std::nullopt;
  return line.substr(at + marker.size());
}

double leading_number(std::string_view text) {
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number > 0 && number <= std::numeric_limits<float>::max() ? number : 0;
}

std::string xml_attribute(std::string_view tag, std::string_view name) {
  using Entity = std::pair<std::string_view, char>;
  static constexpr std::array<Entity, 4> entities{
      {{"&lt;", '<'}, {"&gt;", '>'}, {"&amp;", '&'}, {"&quot;", '"'}}};
  std::string_view rest = text_after(tag, std::string(name) + "=\"").value_or("");
  rest = rest.substr(0, rest.find('"'));
  std::string value;
  while (!rest.empty()) {
    const auto* entity = std::ranges::find_if(
        entities, [&](const Entity& each) { return rest.starts_with(each.first); });
    const bool plain = entity == entities.end();
    value += plain ? rest.front() : entity->second;
    rest.remove_prefix(plain ? 1 : entity->first.size());
  }
  return value;
}

std::string without_colours(std::string_view line) {
  std::string plain;
  while (true) {
    const std::size_t start = line.find("\x1b[");
    plain += line.substr(0, start);
    if (start == std::string_view::npos) return plain;
    line.remove_prefix(std::min(line.find_first_not_of("0123456789;", start + 2), line.size()));
    if (line.starts_with('m')) line.remove_prefix(1);
  }
}

}  // namespace evomut
