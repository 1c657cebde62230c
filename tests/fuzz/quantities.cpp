#include <algorithm>
#include <cmath>

#include "common/quantity.h"
#include "tests/fuzz/harness.h"

// The first byte chooses the parser.
void evomut::fuzz::try_input(std::string_view input) {
  if (input.starts_with('i')) {
    const std::int64_t number = parse_integer(input.substr(1), -5, 1000);
    require(number >= -5 && number <= 1000, "an integer is within its range");
  } else if (input.starts_with('p')) {
    const double percent = parse_percent(input.substr(1));
    require(percent >= 0 && percent <= 100, "a percentage is within its range");
  } else if (input.starts_with('d')) {
    const double seconds = parse_duration(input.substr(1));
    require(seconds > 0, "a duration is above 0");
    const std::string printed = format_duration(std::max(seconds, 1.0));
    require(std::abs(accepted([&] { return parse_duration(printed); }) - seconds) <= 60,
            "a duration reads back as it is printed, to the minute");
  }
}
