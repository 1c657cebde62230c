#pragma once

#include <cstddef>
#include <string_view>

/// What a program tells its user while it works: one live line on a terminal, and a plain line now
/// and then in a log. Every function is safe to call from several threads.
namespace evomut::progress {

/// Starts a stage, such as "building". With a total, the line shows the count and the time left.
void begin(std::string_view stage, std::size_t total = 0);

/// Counts finished items. The detail, such as "12 survived", follows the count.
void advance(std::size_t count = 1, std::string_view detail = {});

/// Takes the live line away.
void end();

/// A line on stderr, above the live line.
void note(std::string_view line);

/// Text on stdout, above the live line.
void print(std::string_view text);

/// From now on only notes are shown, and no stages: for verbs that other programs call.
void quiet();

}  // namespace evomut::progress
