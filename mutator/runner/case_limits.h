#pragma once

#include <cstdint>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "mutator/project/settings.h"
#include "mutator/suite/reader.h"

namespace evomut {

/// The steps and time that each case of a test may take, so that an endless loop in a light case
/// does not cost many times the heavy ones.
class CaseLimits {
 public:
  struct Limit {
    std::uint64_t steps = 0;
    double seconds = 0;
  };

  /// `steps` has what each case took unmutated, and `ends` when it was over. Where those are not
  /// given, there is no such limit. The cases must outlive this.
  CaseLimits(const std::vector<Case>& cases, const std::vector<std::uint64_t>& steps,
             const std::vector<float>& ends, const Limits& limits);

  /// For the case that a run is in. Unless it runs `all_cases`, only its output can say which.
  Limit of(const Reader::Progress& progress, bool all_cases) const;

 private:
  std::unordered_map<std::string_view, Limit> by_name_;
};

}  // namespace evomut
