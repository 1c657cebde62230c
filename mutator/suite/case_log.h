#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/suite/result.h"

namespace evomut {

/// The cases that a run has named so far. It is three flat buffers, so a copy is cheap.
class CaseLog {
 public:
  struct Entry {
    std::size_t name_start = 0;
    std::size_t output_end = 0;
    std::uint32_t name_size = 0;
    float seconds = 0;
    Outcome outcome = Outcome::passed;
  };

  std::span<const Entry> entries() const { return entries_; }
  std::string_view name(const Entry& entry) const {
    return std::string_view(names_).substr(entry.name_start, entry.name_size);
  }

  /// Whether the last case has begun and not ended.
  bool running() const { return running_; }

  bool failed() const { return failed_; }

  /// Whether a case has failed in a way that its framework does not forgive.
  bool doomed() const { return failed_ && !forgivable_; }

  /// Says that the program's own code weighs the cases, and may overlook the failure of some.
  void mark_forgivable() { forgivable_ = true; }

  void begin(std::string_view case_name) {
    entries_.push_back(
        {.name_start = names_.size(), .name_size = static_cast<std::uint32_t>(case_name.size())});
    names_ += case_name;
    running_ = true;
  }

  /// Gives the running case an outcome that its framework may yet forgive. A failure stays, unless
  /// a crash follows it.
  void suspect(Outcome outcome) {
    if (!running_) return;
    Outcome& current = entries_.back().outcome;
    if (!is_failure(current) || outcome == Outcome::crashed) current = outcome;
  }

  /// Ends the running case, if there is one.
  void end(Outcome outcome, double seconds = 0) {
    if (!running_) return;
    suspect(outcome);
    entries_.back().seconds = static_cast<float>(seconds);
    entries_.back().output_end = position;
    running_ = false;
    failed_ = failed_ || is_failure(outcome);
  }

  /// Forgets the running case, if there is one.
  void abandon() {
    if (running_) entries_.pop_back();
    running_ = false;
  }

  /// Takes up the last case again.
  void resume() { running_ = !entries_.empty(); }

  std::size_t position = 0;  ///< Where the line that is being read ends in the output.
  std::string scope;         ///< For the framework: what it is inside of, such as a suite.
  int depth = 0;             ///< For the framework: how many of its runs are inside each other.

 private:
  std::vector<Entry> entries_;
  std::string names_;
  bool running_ = false;
  bool failed_ = false;
  bool forgivable_ = false;
};

}  // namespace evomut
