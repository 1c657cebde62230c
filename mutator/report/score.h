#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "mutator/store/store.h"

namespace evomut {

/// The status as every report spells it: "Killed", "NoCoverage".
std::string_view status_name(Status status);

constexpr bool is_unnoticed(Status status) {
  return status == Status::survived || status == Status::no_coverage;
}

/// Counts verdicts.
class Score {
 public:
  void add(const Verdict& verdict);

  std::size_t count(Status status) const { return counts_.at(static_cast<std::size_t>(status)); }
  std::size_t noticed() const { return count(Status::killed) + count(Status::timeout); }
  std::size_t scored() const {
    return noticed() + count(Status::survived) + count(Status::no_coverage);
  }
  std::size_t total() const { return total_; }
  std::size_t rebuilt() const { return rebuilt_; }

  /// Empty if no mutant counts toward it.
  std::optional<double> percent() const;

  /// "83.3%", or "-". Rounded down, so that 100% leaves no survivor.
  std::string text() const;

 private:
  std::array<std::size_t, static_cast<std::size_t>(Status::pending) + 1> counts_{};
  std::size_t total_ = 0;
  std::size_t rebuilt_ = 0;
};

}  // namespace evomut
