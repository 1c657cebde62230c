#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/project/settings.h"
#include "mutator/store/verdict.h"

namespace evomut {

class Database;

/// How many locations an operator has in a file.
struct LocationCount {
  std::string file;
  std::string op;
  int locations = 0;
};

/// One mutant of a run, with all that reports say of it.
struct Finding {
  Mutant mutant;
  Verdict verdict;
  Coverage coverage;
};

/// What one command found.
struct Findings {
  std::map<std::string, std::string> sources;  ///< The content of each file that they edit.
  Baseline baseline;
  std::vector<Finding> mutants;  ///< In the inventory's order.
};

/// The SQLite file in the output folder. Several processes may use it at once, each from one thread
/// at a time.
class Store {
 public:
  /// Creates it if need be. Throws Error if it is damaged, or from a newer evomut.
  explicit Store(const std::filesystem::path& out);
  ~Store();

  /// Whether the last scan was made with these choices of files and build.
  bool scanned(const Settings& settings) const;

  /// From the last scan, without a look at the project. By file, then operator number.
  std::vector<LocationCount> locations(const std::string& op = "") const;  ///< Empty: of all.
  std::optional<Mutant> mutant(const MutantId& id) const;
  ProductFile file(const std::string& path) const;

  /// The mutants that commands have chosen since the last `evomut test` began, or since
  /// anything changed that verdicts depend on. Those without a verdict are pending.
  Findings findings() const;

  /// The end of what the deciding test, or the compiler, printed for the mutant.
  std::string output(const MutantId& id) const;

  void save_scan(const Settings& settings, const Inventory& inventory);

  /// Lists the mutants for findings(). A `world` stands for all that a verdict depends on, but for
  /// the mutant's edits; the verdicts of the last few are kept.
  void save_findings(const std::string& world, const Findings& findings, bool append);

  /// Empty unless the mutant has been run at least this far.
  std::optional<Verdict> verdict(const std::string& world, const Mutant& mutant, Depth depth) const;
  void save_verdict(const std::string& world, const Mutant& mutant, const Verdict& verdict,
                    Depth depth, const std::string& killer, const std::string& output);
  void forget_verdict(const std::string& world, const Mutant& mutant);

  /// The name of the test that last killed the mutant, in any world. Empty if none has.
  std::string old_killer(const Mutant& mutant) const;

  /// Keeps all that `changes` saves, or nothing.
  void in_one_step(const std::function<void()>& changes);

 private:
  std::unique_ptr<Database> database_;
};

}  // namespace evomut
