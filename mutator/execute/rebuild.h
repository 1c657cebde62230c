#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "mutator/execute/ledger.h"

namespace evomut {

/// Gives mutants a build of their own, in a worker's tree, on top of the one that is there.
class Rebuilder {
 public:
  /// With `plain` it takes no shortcut. `jobs` is for one build.
  Rebuilder(const Workspace& workspace, const Copy& copy, const Build& build, const Scan& scan,
            const Schemata& schemata, bool plain, unsigned jobs);

  /// Precompiles headers for the sources that many of these mutants will recompile.
  void precompile_for(const std::vector<const Mutant*>& mutants, unsigned jobs);

  void judge(Worker& worker, const Mutant& mutant, Bench& bench, Ledger& ledger);

  /// Within a turn: builds everything from the true files and the mutant's edits, with the
  /// project's own flags. Throws Error if that fails.
  void build_for_user(Worker& worker, const Mutant& mutant) const;

 private:
  using Objects = std::map<std::string, std::string>;  ///< The hash of each, by path.

  /// One build.
  struct Plan {
    std::map<std::string, std::string> contents;  ///< The files to write first.
    std::set<std::string> affected;               ///< The objects that these may change,
    std::set<std::string> kept;                   ///< and those that see them, but cannot.
    bool quick = true;                            ///< No debug information, no warnings.
  };
  struct Built {
    Finished finished;
    bool refused = false;  ///< By the compiler or the linker.
    Objects objects;       ///< Those that were compiled; with no hash, those that should have been.
  };
  struct Attempt {
    Built built;
    Evidence evidence;
  };

  std::vector<std::size_t> units_seeing(const Mutant& mutant) const;
  bool is_spared(std::size_t index, const Mutant& mutant) const;
  Plan shortest_plan(const Mutant& mutant) const;
  Plan full_plan(const Mutant& mutant) const;
  Built build(Worker& worker, const Plan& plan, unsigned jobs) const;
  Attempt attempt(Worker& worker, const Plan& plan, Bench& bench, bool compare, bool alone);
  bool blames_switches(const Plan& plan, const std::string& output) const;

  /// Whether the objects are those of the unmutated code. Empty if that is not known yet.
  std::optional<bool> unchanged(const Plan& plan, const Objects& objects);
  void learn_unmutated(Worker& worker, Plan plan, const Objects& objects);

  const Workspace& workspace_;
  const Build& build_;
  const Scan& scan_;
  const Schemata& schemata_;
  std::map<std::string, fs::path> instrumented_;
  std::map<std::string, fs::path> precompiled_;  ///< By object.
  bool plain_;
  unsigned jobs_;
  std::mutex mutex_;

  /// For each set of headers that are not instrumented: what the unmutated code compiles to.
  std::map<std::set<std::string>, Objects> unmutated_;
};

}  // namespace evomut
