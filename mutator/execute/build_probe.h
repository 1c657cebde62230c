#pragma once

#include <set>
#include <string>

#include "mutator/runner/page.h"
#include "mutator/schemata/schemata.h"

namespace evomut {

/// While it lives, notes the instrumented code that builds run, such as a code generator's. A later
/// build would not run that again, so what is noted but never concluded counts as missed.
class BuildProbe {
 public:
  explicit BuildProbe(const Workspace& workspace);
  BuildProbe(const BuildProbe&) = delete;
  BuildProbe& operator=(const BuildProbe&) = delete;
  ~BuildProbe();

  /// Whether an earlier one may have missed something.
  bool follows_a_miss() const { return follows_a_miss_; }

  /// The instrumented programs that ran.
  std::set<fs::path> programs() const;

  bool reached(Switch mutant) const { return page_->cells[mutant.site].reached != 0; }

  /// Says that all of this has been acted on.
  void conclude() { concluded_ = true; }

 private:
  Page page_;
  fs::path mark_;
  bool follows_a_miss_;
  bool concluded_ = false;
};

}  // namespace evomut
