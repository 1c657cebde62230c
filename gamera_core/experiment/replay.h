#pragma once

#include <optional>
#include <vector>

#include "gamera_core/experiment/matrix.h"
#include "gamera_core/search.h"

namespace evomut::gamera {

/// What a search has spent.
struct Effort {
  double mutants_percent = 0;
  double seconds = 0;
};

/// The effort at which a search found its first strong mutant, its second, and so on.
using Course = std::vector<Effort>;

/// Replays searches on a matrix, which tells which mutants are truly strong.
class Replayer {
 public:
  explicit Replayer(const Matrix& matrix);

  std::size_t valid() const { return valid_; }
  std::size_t strong() const { return strong_count_; }

  /// Up to the generation that finds the last strong mutant. Time is the time of the tests.
  History replay(Strategy& strategy, const Stop& stop) const;

  Course course_of(const History& history, const Strategy& strategy) const;

  /// Nothing but strong mutants, the quickest first.
  Course perfect_course() const;

  /// Empty if the search stopped before it had found this share of the strong mutants.
  std::optional<Effort> effort_for(const Course& course, double percent) const;

 private:
  Course course_of(const std::vector<std::size_t>& order, double seconds) const;

  const Matrix& matrix_;
  std::vector<bool> strong_;
  std::size_t strong_count_ = 0;
  std::size_t valid_ = 0;
};

}  // namespace evomut::gamera
