#include "mutator/mutant/mutant.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

namespace evomut {
namespace {

bool parse_count(std::string_view text, int& count) {
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, count);
  return error == std::errc() && end == last && count >= 0;
}

}  // namespace

std::string to_string(const MutantId& id) {
  return id.op + ':' + std::to_string(id.location) + ':' + std::to_string(id.attribute) + ':' +
         id.file;
}

std::optional<MutantId> parse_id(std::string_view text) {
  std::array<std::string_view, 3> fields;
  for (std::string_view& field : fields) {
    const std::size_t colon = text.find(':');
    if (colon == 0 || colon == std::string_view::npos) return std::nullopt;
    field = text.substr(0, colon);
    text.remove_prefix(colon + 1);
  }
  MutantId id{.file = std::string(text)};
  for (const unsigned char letter : fields[0]) {
    if (std::isalnum(letter) == 0) return std::nullopt;
    id.op += static_cast<char>(std::toupper(letter));
  }
  if (text.empty() || !parse_count(fields[1], id.location) ||
      !parse_count(fields[2], id.attribute)) {
    return std::nullopt;
  }
  return id;
}

}  // namespace evomut
