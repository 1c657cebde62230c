#pragma once

#include <unordered_map>
#include <vector>

#include "mutator/execute/probe.h"
#include "mutator/store/verdict.h"

namespace evomut {

/// The probe's findings, by mutant. Flaky tests are left out.
class Reach {
 public:
  explicit Reach(const Probe& probe);

  bool reached(Switch mutant) const { return sites_.contains(mutant.site); }

  /// The tests in which the mutant may do something else than the original, in order.
  std::vector<std::size_t> differing_tests(Switch mutant) const;

  Coverage coverage(Switch mutant) const;

 private:
  struct Hit {
    std::uint32_t index;
    std::uint32_t mask;
  };
  struct Hits {
    std::vector<Hit> tests;
    std::vector<Hit> cases;
  };
  std::unordered_map<std::uint32_t, Hits> sites_;
  std::vector<double> shares_;  ///< Of each test in the suite's work, by its steps.
};

}  // namespace evomut
