#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <optional>
#include <vector>

#include "mutator/execute/bench.h"

namespace evomut {

/// Takes verdicts as workers find them. Every so many kills it has the killing test run without a
/// mutant, and takes those kills back if that fails.
class Ledger {
 public:
  using Record = std::function<void(const Mutant&, const Verdict&, const std::string& output)>;
  using Retract = std::function<void(const Mutant&)>;
  using Deadline = std::optional<std::chrono::steady_clock::time_point>;

  Ledger(Bench& bench, fs::path tree, Deadline deadline, Record record, Retract retract);

  bool has_time_for(double seconds) const {
    return !deadline_ ||
           std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds) <= *deadline_;
  }
  bool out_of_time() const { return !has_time_for(0); }

  /// `proven` says that the killing test has just passed unmutated.
  void enter(const Mutant& mutant, const Verdict& verdict, const std::string& output,
             bool proven = false);

  /// For a mutant that will be entered again. No worker may be running.
  void retract(const Mutant& mutant) const { retract_(mutant); }

  /// Between turns: runs the controls that are due or, with `all`, that are open.
  void control(Worker& worker, bool all);
  void control_now(Worker& worker, std::size_t test);
  bool has_open_controls() const { return !unproven_.empty(); }

 private:
  Bench& bench_;
  fs::path tree_;
  Deadline deadline_;
  Record record_;
  Retract retract_;
  std::mutex mutex_;
  std::map<std::size_t, std::vector<const Mutant*>> unproven_;
};

}  // namespace evomut
