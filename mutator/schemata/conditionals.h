#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace evomut {

/// Where each line starts that follows an #else, #elif or #endif. The preprocessor may have skipped
/// a #line before it, so the count of lines must be set again there.
std::vector<std::uint32_t> after_conditionals(std::string_view source);

}  // namespace evomut
