#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mutator/project/settings.h"
#include "mutator/suite/reader.h"

namespace evomut {

/// The steps that each case of a test may take, so that an endless loop in a light case does not
/// cost many times the heavy ones.
class CaseLimits {
 public:
  /// `steps` has what each case took unmutated, or is empty. The cases must outlive this.
  CaseLimits(const std::vector<Case>& cases, const std::vector<std::uint64_t>& steps,
             const Limits& limits);

  /// For the case that a run is in. Unless it runs `all_cases`, only its output can say which.
  std::uint64_t steps(const Reader::Progress& progress, bool all_cases) const;

 private:
  std::unordered_map<std::string_view, std::uint64_t> by_name_;
};

}  // namespace evomut
