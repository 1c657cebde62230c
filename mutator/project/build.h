#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "mutator/project/build_system.h"
#include "mutator/project/copy.h"

namespace evomut {

/// The build of the copy, and what it depends on.
class Build {
 public:
  /// Configures, and makes generated sources, unless the copy is as it was last time.
  Build(const Settings& settings, const Workspace& workspace, const Copy& copy);

  const BuildSystem& system() const { return *system_; }
  const std::vector<Compilation>& compilations() const { return state_.compilations; }

  /// Whether the flags make undefined behaviour visible, so that no probe may risk any.
  bool sanitized() const;

  /// Whether the tree holds a finished build of what this stamp stands for.
  bool holds(const std::string& stamp) const { return state_.stamp == stamp; }

  /// To be called before the copy changes, and so before make().
  void forget();

  /// Builds the copy as it stands. An instrumented build has little debug information.
  Finished make(const std::string& stamp, bool instrumented);

  double longest_seconds() const { return state_.longest_seconds; }

  /// The user's files that builds have read, by their path from Workspace::copy().
  std::set<std::string> inputs() const;

  /// Stands for those files, the flags and the toolchain.
  std::string hash() const;

  struct State {
    std::string copy;  ///< The hash of the copy that was configured.
    std::string toolchain;
    std::set<std::string> read_by_configure;
    std::set<std::string> variables;  ///< That those files name.
    std::string configure_hash;
    std::set<std::string> read_by_build;
    std::vector<Compilation> compilations;
    std::string stamp;
    double longest_seconds = 0;
  };

 private:
  void configure();
  std::string hash_of_configuration() const;
  Finished watched(const Command& command);
  void save() const;

  const Settings& settings_;
  const Workspace& workspace_;
  const Copy& copy_;
  std::unique_ptr<BuildSystem> system_;
  State state_;
};

}  // namespace evomut
