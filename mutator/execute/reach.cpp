#include "mutator/execute/reach.h"

#include <algorithm>

namespace evomut {

Reach::Reach(const Probe& probe) {
  constexpr double steps_to_start = 100'000;
  double total = 0;
  std::uint32_t first_case = 0;
  for (std::uint32_t index = 0; index < probe.tests.size(); ++index) {
    const ProbedTest& test = probe.tests[index];
    const auto cases = static_cast<std::uint32_t>(test.cases.size());
    total += shares_.emplace_back(static_cast<double>(test.usage.steps) + steps_to_start);
    for (const auto& [site, mask] : test.sites) {
      if (test.flaky) break;
      Hits& hits = sites_[site];
      hits.tests.push_back({index, mask});
      const auto traced = std::ranges::equal_range(test.case_hits, site, {}, &CaseHit::site);
      for (const CaseHit& hit : traced)
        hits.cases.push_back({first_case + hit.test_case, hit.mask});
      for (std::uint32_t next = 0; traced.empty() && next < cases; ++next) {
        hits.cases.push_back({first_case + next, mask});
      }
    }
    first_case += cases;
  }
  for (double& share : shares_) share /= total;
}

std::vector<std::size_t> Reach::differing_tests(Switch mutant) const {
  std::vector<std::size_t> tests;
  if (!reached(mutant)) return tests;
  for (const Hit& hit : sites_.at(mutant.site).tests) {
    if ((hit.mask & mutant.bit()) != 0) tests.push_back(hit.index);
  }
  return tests;
}

Coverage Reach::coverage(Switch mutant) const {
  Coverage coverage{.probed = true};
  if (!reached(mutant)) return coverage;
  for (const Hit& hit : sites_.at(mutant.site).cases) {
    coverage.reaching.push_back(hit.index);
    if ((hit.mask & mutant.bit()) != 0) coverage.differing.push_back(hit.index);
  }
  for (const std::size_t test : differing_tests(mutant)) coverage.cost += shares_[test];
  if (coverage.cost > 0 && coverage.differing.empty()) coverage.differing = coverage.reaching;
  return coverage;
}

}  // namespace evomut
