#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gamera_core/history.h"

/// Reads what a back end prints. Each function throws Error, saying what is wrong with the text.
namespace evomut::gamera {

Space parse_analysis(std::string_view text);

/// What `run` tells of the unmutated program.
struct Original {
  std::size_t cases = 0;
  double probe_seconds = 0;
};
Original parse_original(std::string_view text);

/// One for each mutant; or none, if the text is no table of hints at all.
std::vector<Hint> parse_hints(std::string_view text, const Space& space, std::size_t cases);

/// One result for each of the files. `timed`: each line ends with the seconds.
std::vector<Result> parse_comparison(std::string_view text, std::span<const std::string> files,
                                     std::size_t cases, bool timed);

}  // namespace evomut::gamera
