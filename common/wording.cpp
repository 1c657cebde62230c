#include "common/wording.h"

#include <fmt/core.h>

#include "common/utf8.h"

namespace evomut {

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string printable(std::string_view text) {
  std::string clean = as_utf8(text);
  for (std::size_t at = 0; at < clean.size(); ++at) {
    const auto byte = static_cast<unsigned char>(clean[at]);
    if (byte < ' ' || byte == 0x7f) clean[at] = ' ';
    const bool in_c1 = byte == 0xc2 && static_cast<unsigned char>(clean[at + 1]) < 0xa0;
    if (in_c1) clean.replace(at, 2, " ");
  }
  return clean;
}

}  // namespace evomut
