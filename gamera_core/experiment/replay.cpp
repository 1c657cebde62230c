#include "gamera_core/experiment/replay.h"

namespace evomut::gamera {

Replayer::Replayer(const Matrix& matrix) : matrix_(matrix) {
  History all(matrix.subject);
  for (const Result& result : matrix.results) all.add({0, all.size(), result});
  for (const Result& result : matrix.results) strong_.push_back(all.strong(result));
  strong_count_ = std::count(strong_.begin(), strong_.end(), true);
  valid_ = all.valid();
}

History Replayer::replay(Strategy& strategy, const Stop& stop) const {
  double seconds = 0;
  std::size_t found = 0;
  const auto look_up = [&](std::span<const std::size_t> mutants) {
    std::vector<Result> results;
    for (const std::size_t mutant : mutants) {
      seconds += matrix_.results[mutant].seconds;
      if (stop.seconds && seconds > *stop.seconds) break;
      results.push_back(matrix_.results[mutant]);
      if (strong_[mutant]) ++found;
    }
    return results;
  };
  const auto some_are_left = [&](const History&) { return found < strong_count_; };
  return search(matrix_.subject, strategy, stop, look_up, some_are_left).history;
}

Course Replayer::course_of(const History& history, const Strategy& strategy) const {
  std::vector<std::size_t> order(history.size());
  std::ranges::transform(history.entries(), order.begin(), &History::Entry::mutant);
  return course_of(order, strategy.uses_hints() ? matrix_.subject.probe_seconds : 0);
}

Course Replayer::perfect_course() const {
  std::vector<std::size_t> order;
  for (std::size_t mutant = 0; mutant < strong_.size(); ++mutant) {
    if (strong_[mutant]) order.push_back(mutant);
  }
  std::ranges::sort(order, {}, [&](std::size_t mutant) { return matrix_.results[mutant].seconds; });
  return course_of(order, 0);
}

Course Replayer::course_of(const std::vector<std::size_t>& order, double seconds) const {
  Course course;
  for (std::size_t index = 0; index < order.size(); ++index) {
    seconds += matrix_.results[order[index]].seconds;
    if (strong_[order[index]]) course.push_back({100.0 * (index + 1) / strong_.size(), seconds});
  }
  return course;
}

std::optional<Effort> Replayer::effort_for(const Course& course, double percent) const {
  const std::size_t needed = std::max<std::size_t>(1, Share{percent}.of(strong_count_));
  if (course.size() < needed) return std::nullopt;
  return course[needed - 1];
}

}  // namespace evomut::gamera
