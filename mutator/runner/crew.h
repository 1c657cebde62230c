#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>
#include <string>

#include "mutator/runner/runner.h"
#include "mutator/sandbox/sandbox.h"

namespace evomut {

/// What a turn needs to itself.
struct Claim {
  bool alone = false;   ///< No other turn may run.
  bool writes = false;  ///< It changes the tree, so in a shared one it runs alone.
  std::set<std::string> locks;
};

/// Lets turns in as their claims allow.
class Gate {
 public:
  void enter(const Claim& claim);
  void leave(const Claim& claim);

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::set<std::string> held_;
  int inside_ = 0;
  int want_alone_ = 0;
};

/// One thread's means to run tests.
class Worker {
 public:
  Worker(Sandbox sandbox, bool shared, Gate& gate);

  /// Calls `work` with the files pristine, and afterwards kills what it left running. False if it
  /// counts for nothing, because the shared tree changed while others used it too.
  bool try_turn(Claim claim, const std::function<void()>& work);

  /// The same, but then calls `work` again, alone.
  void turn(Claim claim, const std::function<void()>& work);

  /// Whether nobody else sees this turn's tree.
  bool owns_tree() const { return owns_tree_; }

  /// Whether this turn is sure to count for nothing.
  bool disturbed() const { return !owns_tree_ && !sandbox_.tree.touched().empty(); }

  bool shares_tree() const { return shared_; }
  const Sandbox& sandbox() const { return sandbox_; }
  Runner& runner() { return runner_; }

  /// Each file that runs have left changed, by its path from the tree or the scratch folder.
  std::map<std::string, std::string> leftovers() const;

 private:
  Sandbox sandbox_;
  Runner runner_;
  bool shared_;
  Gate& gate_;
  bool owns_tree_ = true;
};

/// Runs work on several workers at once, each kept from the others as well as the system allows.
class Crew {
 public:
  Crew(const Settings& settings, const Workspace& workspace);

  /// Whether each worker has a tree of its own.
  bool isolated();
  void give_up_isolation() { wanted_ = false; }
  void reconsider_isolation() { wanted_ = settings_.namespaces; }

  /// Leaves these entries of the true /tmp out of each worker's own.
  void hide(std::set<std::string> temporaries) { hidden_ = std::move(temporaries); }

  /// Calls `work` on this many threads, at most one for each job. The tree must not change while
  /// they run.
  void each(std::size_t workers, const std::function<void(Worker&)>& work);

  /// Calls work(worker, 0) to work(worker, count - 1), and stops after an exception.
  void share(std::size_t count, const std::function<void(Worker&, std::size_t)>& work);

 private:
  const Settings& settings_;
  const Workspace& workspace_;
  bool wanted_ = settings_.namespaces;
  std::optional<bool> allowed_;
  std::set<std::string> hidden_;
};

}  // namespace evomut
