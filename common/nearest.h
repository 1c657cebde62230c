#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// The candidate that takes the fewest typing slips to reach from the word, letter case aside: for
/// "did you mean". The first wins a tie. Empty if there are no candidates.
std::string nearest(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace evomut
