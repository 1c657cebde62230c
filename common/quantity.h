#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>

/// Numbers as people type and read them. Each parser throws Error with Exit::usage.
namespace evomut {

std::int64_t parse_integer(std::string_view text, std::int64_t least = 0,
                           std::int64_t most = std::numeric_limits<int>::max());

/// "90" or "90s", "10m", "1.5h", "1h30m", "500ms", "2d": in seconds, above 0.
double parse_duration(std::string_view text);

/// "30%" or "30": from 0 to 100.
double parse_percent(std::string_view text);

/// "45s", "3m05s", "2h10m"
std::string format_duration(double seconds);

}  // namespace evomut
