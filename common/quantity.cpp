#include "common/quantity.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <cmath>
#include <optional>
#include <utility>

#include "common/error.h"

namespace evomut {
namespace {

[[noreturn]] void refuse(std::string_view text, const std::string& expected) {
  throw Error(Exit::usage, "'" + std::string(text) + "' is not " + expected);
}

/// In lower case, and without blanks.
std::string squeezed(std::string_view text) {
  std::string result;
  for (const unsigned char letter : text) {
    if (std::isspace(letter) == 0) result += static_cast<char>(std::tolower(letter));
  }
  return result;
}

/// Takes a finite number of 0 or more from the front of the text.
std::optional<double> take_number(std::string_view& text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || !std::isfinite(number) || number < 0) return std::nullopt;
  text = {end, text.end()};
  return number;
}

}  // namespace

std::int64_t parse_integer(std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || number < least || number > most) {
    refuse(text, "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
  }
  return number;
}

double parse_duration(std::string_view text) {
  static constexpr std::array<std::pair<std::string_view, double>, 7> units{
      {{"", 1}, {"ms", 0.001}, {"s", 1}, {"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86400}}};
  constexpr double longest = 365 * 86400.0;
  const std::string expected = "a time above 0 and up to a year, such as 90s, 10m or 1h30m";
  const std::string clean = squeezed(text);
  double seconds = 0;
  for (std::string_view rest = clean; !rest.empty();) {
    const auto number = take_number(rest);
    const std::string_view name = rest.substr(0, rest.find_first_of("0123456789"));
    const auto* unit = std::ranges::find(units, name, [](const auto& u) { return u.first; });
    if (!number || unit == units.end()) refuse(text, expected);
    seconds += *number * unit->second;
    rest.remove_prefix(name.size());
  }
  if (seconds <= 0 || seconds > longest) refuse(text, expected);
  return seconds;
}

double parse_percent(std::string_view text) {
  const std::string clean = squeezed(text);
  std::string_view rest = clean;
  const auto number = take_number(rest);
  if (!number || *number > 100 || !(rest.empty() || rest == "%")) {
    refuse(text, "a percentage from 0 to 100, such as 30%");
  }
  return *number;
}

std::string format_duration(double seconds) {
  const auto whole = std::llround(seconds);
  const auto pair = [](long long sixtieths, char large, char small) {
    return std::to_string(sixtieths / 60) + large + (sixtieths % 60 < 10 ? "0" : "") +
           std::to_string(sixtieths % 60) + small;
  };
  if (whole < 60) return std::to_string(whole) + "s";
  return whole < 3600 ? pair(whole, 'm', 's') : pair(whole / 60, 'h', 'm');
}

}  // namespace evomut
