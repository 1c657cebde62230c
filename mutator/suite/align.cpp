#include "mutator/suite/align.h"

#include <algorithm>
#include <optional>
#include <string_view>
#include <unordered_map>

namespace evomut {
namespace {

/// Finds the first case of a name that has no outcome yet.
class OpenCases {
 public:
  OpenCases(std::span<const Case> baseline, const std::vector<Outcome>& outcomes)
      : baseline_(baseline), outcomes_(outcomes) {}

  /// The first open case after the last one found.
  std::optional<std::size_t> next() {
    while (next_ < baseline_.size() && outcomes_[next_] != Outcome::not_run) ++next_;
    return next_ < baseline_.size() ? std::optional(next_) : std::nullopt;
  }

  std::optional<std::size_t> find(std::string_view name) {
    // Nearly every run keeps the order, and so needs no index.
    if (const auto index = next(); index && baseline_[*index].name == name) return index;
    const auto named = by_name().find(name);
    if (named == by_name_.end()) return std::nullopt;
    std::vector<std::size_t>& indices = named->second;
    while (!indices.empty() && outcomes_[indices.back()] != Outcome::not_run) indices.pop_back();
    if (indices.empty()) return std::nullopt;
    return next_ = indices.back();
  }

  bool in_baseline(std::string_view name) { return by_name().contains(name); }

 private:
  using Index = std::unordered_map<std::string_view, std::vector<std::size_t>>;

  /// For each name, its cases from last to first.
  Index& by_name() {
    if (by_name_.empty()) {
      for (std::size_t index = baseline_.size(); index-- > 0;) {
        by_name_[baseline_[index].name].push_back(index);
      }
    }
    return by_name_;
  }

  std::span<const Case> baseline_;
  const std::vector<Outcome>& outcomes_;
  std::size_t next_ = 0;
  Index by_name_;
};

}  // namespace

void align_cases(const CaseLog& log, Outcome test_outcome, std::span<const Case> baseline,
                 std::vector<Outcome>& outcomes) {
  OpenCases open(baseline, outcomes);
  std::optional<std::size_t> last;
  bool any_failed = false;
  for (const CaseLog::Entry& entry : log.entries()) {
    last = open.find(log.name(entry));
    if (!last) {
      any_failed = any_failed || (is_failure(entry.outcome) && open.in_baseline(log.name(entry)));
      continue;
    }
    const bool tolerated = entry.outcome == Outcome::failed && baseline[*last].tolerated;
    outcomes[*last] = tolerated ? Outcome::passed : entry.outcome;
    any_failed = any_failed || is_failure(outcomes[*last]);
  }
  if (!is_failure(test_outcome)) return;

  // A case that exits, as a sanitizer does, has crashed.
  const Outcome charge = test_outcome == Outcome::failed ? Outcome::crashed : test_outcome;
  const CaseLog::Entry* entry = log.entries().empty() ? nullptr : &log.entries().back();
  if (entry != nullptr && (log.running() || entry->outcome == Outcome::crashed)) {
    // The output says where the run broke off. That may be in a case which an earlier run settled.
    if (last) outcomes[*last] = charge;
    if (last || open.in_baseline(log.name(*entry))) return;
  } else if (test_outcome == Outcome::failed && any_failed) {
    return;
  }
  const bool named = entry != nullptr && is_failure(entry->outcome);
  if (const auto next = open.next()) outcomes[*next] = named && !last ? entry->outcome : charge;
}

}  // namespace evomut
