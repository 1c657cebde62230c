#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/suite/result.h"
#include "mutator/suite/test.h"

namespace evomut {

/// Follows what one run of a test prints, stdout and stderr as one stream. A copy goes on from
/// where the original stands, as a forked run does; copying and feeding are both on the hot path.
class Reader {
 public:
  /// The test must outlive the reader.
  explicit Reader(const Test& test);
  Reader(const Reader& other);
  Reader& operator=(const Reader& other);
  ~Reader();

  void feed(std::string_view bytes);
  const std::string& output() const;

  /// Whether a case has failed in a way that fails the test, so that the run could end here. Never
  /// true where CTest's properties or a script around the program might still let the test pass.
  /// It means nothing for a test whose unmutated run is doomed, yet passes.
  bool doomed() const;

  /// How far the run has come.
  struct Progress {
    std::size_t cases_over = 0;
    std::string_view last_name;  ///< Of the case that is running, or else of the last that ran.
    bool running = false;
    bool failed = false;  ///< Whether a case has, even if that may be forgiven.
  };
  Progress progress() const;

  /// What CTest would say of a run that ended so.
  Outcome outcome(const Ending& ending) const;

  /// Whether the output has named a case. If not, the test counts as one, under its own name.
  bool names_cases() const;

  /// The cases that ran, in order, once the run is over: at least one.
  std::vector<Case> cases() const;

  /// The run, set against the cases of the unmutated one. After a crash or time-out, the running
  /// case has that outcome and the rest are not_run. A failure with no failing case is charged to
  /// the last case.
  TestResult result(const Ending& ending, const std::vector<Case>& baseline) const;

 private:
  friend bool add_remainder(TestResult& so_far, const std::vector<Case>& baseline,
                            const Reader& reader, const Ending& ending);
  struct State;
  std::unique_ptr<State> state_;
};

/// The test, filtered down to the cases that `so_far` has not run. Empty if there are none, or if
/// its framework cannot filter.
std::optional<Test> remainder(const Test& test, const std::vector<Case>& baseline,
                              const TestResult& so_far);

/// Fills in the cases of `so_far` that a run of its remainder ran. False if there was none; else
/// there may be a further remainder.
bool add_remainder(TestResult& so_far, const std::vector<Case>& baseline, const Reader& reader,
                   const Ending& ending);

}  // namespace evomut
