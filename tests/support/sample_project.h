#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "common/process.h"
#include "tests/support/scratch.h"

namespace evomut::testing {

/// A mutant, as report.json has it.
struct Reported {
  std::string id;
  std::string file;
  int line = 0;
  std::string changed_line;  ///< Its first line, with the change made.
  std::string status;
  std::string reason;
  std::vector<std::string> killed_by;  ///< The names of the cases.
  bool rebuilt = false;

  /// The class in which verdicts must agree: "noticed", "unnoticed", "invalid" or "pending".
  std::string_view verdict() const;
};

/// A project in a scratch folder, with a cache of its own, and the real evomut to run on it.
class SampleProject {
 public:
  /// An empty project, at this path in the scratch folder.
  explicit SampleProject(const fs::path& place = "project");

  const fs::path& root() const { return root_; }

  /// Holds the project and the cache, and has room for what must lie outside the project.
  const fs::path& scratch() const { return scratch_.path(); }

  void copy_from(const fs::path& folder) const;
  void write(const fs::path& name, std::string_view content) const;

  /// From now on, evomut runs without root's rights, if we have them. Call it after writing files.
  void drop_root();

  /// The call of `evomut VERB PROJECT OPTIONS...`.
  Command command(const std::string& verb, const std::vector<std::string>& options = {}) const;

  /// Runs `evomut test`, and gives the mutants of its report. Throws, with all that it printed,
  /// unless it succeeds.
  std::vector<Reported> test(const std::vector<std::string>& options = {}) const;

  /// The mutants of the last report.
  std::vector<Reported> report() const;

  /// The content of each file of the project, but for the output folder.
  std::map<std::string, std::string> files() const;

  /// Removes the output folder and the cache, so that the next run is a first one.
  void forget() const;

 private:
  Scratch scratch_;
  fs::path root_;
  std::vector<std::string> program_;
};

}  // namespace evomut::testing
