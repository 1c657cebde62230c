#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "mutator/report/report.h"

namespace evomut {

/// How text for stdout is written.
struct Terminal {
  bool colour = false;
  std::filesystem::path root;  ///< Goes before each file, so that an editor finds it from here.
};

/// In colour if stdout is a terminal and NO_COLOR is not set.
Terminal terminal_for(const std::filesystem::path& root);

/// A path as short as it can be from the current folder, without going up.
std::filesystem::path shown_path(const std::filesystem::path& path);

/// Turns verdicts, as they come, into a compiler's warnings: one for all survivors of a line, and
/// one for a function that no test reaches.
class Warnings {
 public:
  /// `expected` are the mutants whose verdicts may come. The sources must outlive this.
  Warnings(Terminal terminal, const Sources& sources, const std::vector<const Mutant*>& expected);

  void name_cases(std::vector<ReportedCase> cases) { cases_ = std::move(cases); }

  /// The text that this verdict completes, if any. A mutant may come again, once a test has turned
  /// out to be flaky.
  std::string add(const Finding& finding);

  /// The text that was held back: unreached code, and lines with mutants that are still pending.
  std::string finish();

 private:
  struct Line {
    std::size_t expected = 0;
    std::map<MutantId, Status> statuses;
    std::vector<Finding> survivors;
  };
  struct Function {
    bool reached = false;
    std::vector<Finding> unreached;
  };

  std::string entry(std::vector<Finding> findings) const;
  std::string unreached_entries(const std::string& name, const Function& function) const;
  std::string diagnostic(const Mutant& mutant, bool first, const std::string& text) const;
  std::string excerpt(const Mutant& mutant) const;

  Terminal terminal_;
  const Sources& sources_;
  std::vector<ReportedCase> cases_;
  std::map<std::pair<std::string, int>, Line> lines_;
  std::map<std::pair<std::string, std::string>, Function> functions_;
};

/// The score of each file, and the conclusions.
std::string terminal_summary(const Report& report);

}  // namespace evomut
