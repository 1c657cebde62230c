#include "mutator/runner/case_limits.h"

#include <algorithm>
#include <numeric>

#include "mutator/runner/usage.h"

namespace evomut {

CaseLimits::CaseLimits(const std::vector<Case>& cases, const std::vector<std::uint64_t>& steps,
                       const std::vector<float>& ends, const Limits& limits) {
  // Output may come a buffer at a time, so a run may be in any case that prints this near.
  constexpr std::size_t blur = 8192;
  std::vector<std::uint64_t> before(steps.size() + 1);
  std::partial_sum(steps.begin(), steps.end(), before.begin() + 1);
  const auto case_at = [&](std::size_t output) {
    return std::ranges::lower_bound(cases, output, {}, &Case::output_end) - cases.begin();
  };
  for (std::size_t index = 0; index < steps.size(); ++index) {
    const std::size_t end = cases[index].output_end;
    const std::size_t first = case_at(end - std::min(end, blur));
    const std::size_t last = std::min<std::size_t>(case_at(end + blur) + 1, steps.size());
    // Whichever case comes first in a run also pays for what the test does at its start.
    const double seconds = index + 1 >= ends.size()
                               ? unmutated_allowance.seconds
                               : ends[0] + ends[index + 1] - ends[index > 0 ? index - 1 : 0];
    const Usage allowed = allowance(limits, {before[last] - before[first], seconds});
    Limit& limit = by_name_[cases[index].name];
    limit = {std::max(limit.steps, allowed.steps), std::max(limit.seconds, allowed.seconds)};
  }
}

CaseLimits::Limit CaseLimits::of(const Reader::Progress& progress, bool all_cases) const {
  const auto found = by_name_.find(progress.last_name);
  if (found != by_name_.end() && (all_cases || progress.running)) return found->second;
  return {unmutated_allowance.steps, std::numeric_limits<double>::infinity()};
}

}  // namespace evomut
