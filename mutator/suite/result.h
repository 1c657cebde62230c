#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace evomut {

enum class Outcome : std::uint8_t { passed, failed, crashed, timed_out, skipped, not_run };

constexpr bool is_failure(Outcome outcome) {
  return outcome == Outcome::failed || outcome == Outcome::crashed || outcome == Outcome::timed_out;
}

/// A case of one test.
struct Case {
  std::string name;
  int occurrence = 1;  ///< Among the test's cases of this name.
  double seconds = 0;
  std::size_t output_end = 0;  ///< How much the test had printed when the case was over.
  bool tolerated = false;      ///< It reports a failure, though the test passes.
};

/// How a test's process ended.
struct Ending {
  enum class Kind {
    exited,
    signalled,
    timed_out,   ///< It passed the limit on steps, time or output.
    over_limit,  ///< It passed the limit on memory or processes, which counts as a crash.
    stopped,     ///< We ended it, at its first failing case.
  };
  Kind kind = Kind::exited;
  int status = 0;  ///< The exit status or the signal.
  double seconds = 0;
};

/// One run of one test.
struct TestResult {
  Outcome outcome = Outcome::not_run;  ///< What CTest would say.

  /// One for each case of the unmutated run. Some are failures exactly if `outcome` is one.
  std::vector<Outcome> cases;
  double seconds = 0;
};

}  // namespace evomut
