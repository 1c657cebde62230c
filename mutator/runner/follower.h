#pragma once

#include <functional>
#include <optional>
#include <string>

#include "common/descriptor.h"
#include "common/stopwatch.h"
#include "mutator/runner/case_limits.h"
#include "mutator/runner/page.h"
#include "mutator/runner/usage.h"
#include "mutator/suite/reader.h"

namespace evomut {

/// What a run is held to.
struct Terms {
  Usage allowance;
  std::optional<double> timeout;  ///< The test's own, by the wall clock.
  bool stop_when_doomed = false;
  const CaseLimits* case_limits = nullptr;
  bool all_cases = true;                 ///< False for a test that is filtered.
  std::optional<std::size_t> last_case;  ///< The run is cut after this one, if none has failed.
};

/// One run of one test.
struct Run {
  Reader reader;
  Ending ending;
  Usage usage;
  std::string limit;             ///< The one that it passed, in words.
  bool by_clock = false;         ///< Then other runs may be to blame.
  bool cut = false;              ///< Then it has passed so far, whatever its ending says.
  std::vector<float> case_ends;  ///< When each case was over, in seconds.

  Outcome outcome() const { return reader.outcome(ending); }
};

/// Follows one of our children to its end: reads its output, and holds it to its terms. Time counts
/// while it computes or sleeps, not while it waits for a CPU, so the machine's load does not
/// matter.
class Follower {
 public:
  /// `output` is a pipe that does not block, or -1. The run may have begun in another process.
  Follower(pid_t process, int output, const Page& page, const Terms& terms, Run& run);
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;
  ~Follower();

  /// For a leader, `calls` becomes readable when it asks something, which `on_call` answers. Its
  /// clocks stand still meanwhile.
  void follow(int calls = -1, const std::function<void()>& on_call = {});

 private:
  void adopt(pid_t process);
  bool read_output();
  bool within_terms();
  bool within_case_terms();
  bool take_sample();
  bool end_with(Ending::Kind kind, std::string limit);
  void reap();
  double seconds() const { return clock_.seconds() - paused_; }

  pid_t process_ = 0;
  pid_t group_;
  Descriptor ended_;
  int output_;
  const Page& page_;
  const Terms& terms_;
  Run& run_;
  Stopwatch clock_;
  double paused_ = 0;
  double sampled_ = 0;
  double asleep_ = 0;
  double spent_ = 0;  ///< Computing or asleep, by the last sample.
  double spent_before_case_ = 0;
  double cpu_ = 0;
  std::uint64_t steps_ = 0;
  std::uint64_t case_start_;  ///< In steps.
};

}  // namespace evomut
