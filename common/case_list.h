#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// Test cases, in ascending order and counted from 0, as text that counts from 1: "1..4 9".
std::string format_case_list(const std::vector<std::uint32_t>& cases);

/// Throws Error unless the cases ascend, and lie within a suite of this size.
std::vector<std::uint32_t> parse_case_list(std::string_view text, std::size_t suite_size);

}  // namespace evomut
