#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/files.h"
#include "mutator/runner/follower.h"
#include "mutator/schemata/schemata.h"

namespace evomut {

/// An unmutated run, and what it reached.
struct ProbeRun {
  Run run;
  std::vector<evomut_hit> hits;
  std::vector<std::uint32_t> strides;  ///< If traced: the output's length at each stride of steps.
  bool complete = true;                ///< Whether the page had room for every hit.
  bool leader_seen = false;            ///< Whether the test's own process holds instrumented code.
};

/// Decides, for a leader, what becomes of each mutant at the place where it first differs.
class Forker {
 public:
  virtual ~Forker() = default;

  /// If not, the leader runs to its end without another stop.
  virtual bool wants_more() = 0;

  /// Whether to fork for this mutant now. It may not if the leader is not `safe` to fork.
  virtual bool take(Switch mutant, bool safe) = 0;

  /// The forked run is over, and its processes are gone. The leader goes on after this, so its
  /// files must be as they were before take().
  virtual void finish(const Run& run) = 0;

  virtual Terms terms() const = 0;
};

/// Runs tests, one at a time, for the thread that made it.
class Runner {
 public:
  explicit Runner(fs::path temporary);

  /// With these mutants switched on, no two of which share a site.
  Run run(const Test& test, const Terms& terms, std::span<const Switch> active);

  /// Whether the last run with several mutants met this one where it may differ.
  bool met(Switch mutant) const { return page_->cells[mutant.site].reached != 0; }

  /// With `trace`, each hit also says how much the test had printed by then.
  ProbeRun probe(const Test& test, const Terms& terms, bool trace);

  /// Runs the test unmutated, and forks it where each wanted mutant first differs. What the forks
  /// showed holds only if this run passes.
  Run lead(const Test& test, const Terms& terms, const std::vector<Switch>& wanted, Forker& forker);

  /// Kills what the tests have left running.
  void clear() const;

 private:
  Run follow(const Test& test, const Terms& terms, Forker* forker);
  void answer_leader(const Run& leader, int output, Forker& forker);
  pid_t fork_leader();

  fs::path temporary_;
  Page page_;
  Descriptor calls_;
};

}  // namespace evomut
