#include "common/utf8.h"

#include <boost/nowide/utf/utf.hpp>

namespace evomut {

std::string as_utf8(std::string_view bytes) {
  using Utf8 = boost::nowide::utf::utf_traits<char>;
  std::string text;
  text.reserve(bytes.size());
  for (const char* at = bytes.begin(); at != bytes.end();) {
    const char* const start = at;
    auto point = Utf8::decode(at, bytes.end());
    if (!boost::nowide::utf::is_valid_codepoint(point)) {
      point = static_cast<unsigned char>(*start);
      at = start + 1;
    }
    Utf8::encode(point, std::back_inserter(text));
  }
  return text;
}

std::string_view without_bom(std::string_view bytes) {
  constexpr std::string_view bom = "\xEF\xBB\xBF";
  return bytes.substr(bytes.starts_with(bom) ? bom.size() : 0);
}

}  // namespace evomut
