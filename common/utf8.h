#pragma once

#include <string>
#include <string_view>

namespace evomut {

/// The bytes as valid UTF-8. Each byte that is not part of a valid sequence is read as Latin-1.
std::string as_utf8(std::string_view bytes);

/// The bytes after the byte order mark of UTF-8, if they start with one.
std::string_view without_bom(std::string_view bytes);

}  // namespace evomut
