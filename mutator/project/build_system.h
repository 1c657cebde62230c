#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/process.h"
#include "mutator/project/compilation.h"
#include "mutator/project/workspace.h"

namespace evomut {

/// How the copy is built, with the launcher before the compiler.
class BuildSystem {
 public:
  virtual ~BuildSystem() = default;

  /// Readies the tree for a scan and for builds, and returns what a build compiles. `afresh` drops
  /// what an earlier call found out about the project and the toolchain. Throws Error.
  virtual std::vector<Compilation> configure(bool afresh) const = 0;

  /// Brings the build up to date.
  virtual Command build(unsigned jobs, bool keep_going) const = 0;

  /// Makes the generated sources and headers, and little else. No words if configure() does.
  virtual Command generate(const std::vector<Compilation>& compilations) const = 0;

  /// Whether it notices a changed header by itself.
  virtual bool tracks_headers() const = 0;
};

std::unique_ptr<BuildSystem> cmake_build(const Settings& settings, const Workspace& workspace);
std::unique_ptr<BuildSystem> command_build(const Settings& settings, const Workspace& workspace);

}  // namespace evomut
