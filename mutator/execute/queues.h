#pragma once

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <vector>

#include "mutator/execute/bench.h"

namespace evomut {

/// A switched mutant on its way through the tests in which it differs.
struct Trial {
  const Mutant* mutant = nullptr;
  Switch on;
  std::vector<std::size_t> tests;  ///< Those still to come, the next one last.
  bool lasts = false;  ///< It is sure to leave something for later cases, so it is never cut.
  Evidence evidence;
  std::optional<std::size_t> last_case;  ///< After which its run of the next test may be cut.
  bool killed = false;
};

/// How a trial meets its next test.
enum class Way {
  forked,  ///< From a leader, if enough others want that too.
  fresh,   ///< In a run of its own.
  whole,   ///< With the whole suite in order, since it leaves files that later tests may read.
  alone,   ///< Again, with nothing else running.
};

struct Task {
  Way way = Way::fresh;
  std::size_t test = 0;
  Trial* trial = nullptr;      ///< Unless it is to lead,
  std::vector<Switch> wanted;  ///< for these.
};

/// The trials that wait, by test, and the choice of what a worker does next.
class Queues {
 public:
  void add(Trial& trial, Way way);

  /// Waits for work. Empty when there is none left. Each task ends with done().
  std::optional<Task> next();
  void done(const Task& task);

  /// Takes the trial out of the test's queue, unless another worker has.
  Trial* take(std::size_t test, Switch mutant);

  /// From now on the test is never led, or there is no more work.
  void stop_forking(std::size_t test);
  void close();

 private:
  struct Queue {
    std::map<std::uint32_t, Trial*> forked;  ///< By switch.
    std::deque<Trial*> fresh;
    std::size_t leaders = 0;
    bool forks = true;
  };
  std::optional<Task> choose();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::map<std::size_t, Queue> by_test_;
  std::set<std::size_t> waited_for_;
  std::map<Way, std::deque<Trial*>> last_;
  std::size_t busy_ = 0;
  bool closed_ = false;
};

}  // namespace evomut
