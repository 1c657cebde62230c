#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace evomut {

/// What follows the first `marker` in the line.
std::optional<std::string_view> text_after(std::string_view line, std::string_view marker);

/// The number at the start of the text. 0 if there is none that could be a time or a count: a
/// mutant may make a test print anything.
double leading_number(std::string_view text);

/// The value of an attribute among those of an XML tag, with its entities resolved; or nothing.
/// A run's XML may break off or hold the cases' own output, so no XML parser would take it.
std::string xml_attribute(std::string_view tag, std::string_view name);

/// The line without the escape sequences that set colours.
std::string without_colours(std::string_view line);

}  // namespace evomut
