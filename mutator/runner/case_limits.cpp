#include "mutator/runner/case_limits.h"

#include <algorithm>
#include <numeric>

#include "mutator/runner/usage.h"

namespace evomut {

CaseLimits::CaseLimits(const std::vector<Case>& cases, const std::vector<std::uint64_t>& steps,
                       const Limits& limits) {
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
    std::uint64_t& limit = by_name_[cases[index].name];
    limit = std::max(limit, allowance(limits, {.steps = before[last] - before[first]}).steps);
  }
}

std::uint64_t CaseLimits::steps(const Reader::Progress& progress, bool all_cases) const {
  const auto found = by_name_.find(progress.last_name);
  return found != by_name_.end() && (all_cases || progress.running) ? found->second
                                                                    : unmutated_allowance.steps;
}

}  // namespace evomut
