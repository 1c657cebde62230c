#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/project/settings.h"
#include "mutator/store/verdict.h"

namespace evomut {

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

/// The SQLite file in the output folder. Several processes and threads may use it at once.
class Store {
 public:
  /// Creates it if need be. Throws Error if it is damaged, or from a newer evomut.
  explicit Store(const std::filesystem::path& out);
  ~Store();

  /// Whether the last scan was made with these choices of files and build.
  bool scanned(const Settings& settings) const;

  /// From the last scan, without a look at the project. By file, then operator number.
  std::vector<LocationCount> locations() const;
  std::optional<Mutant> mutant(const MutantId& id) const;
  ProductFile file(const std::string& path) const;

  /// The mutants that commands have chosen since the last `evomut test` began, or the sources
  /// changed. Those without a verdict are pending.
  Findings findings() const;

  /// The end of what the deciding test, or the compiler, printed for the mutant.
  std::string output(const MutantId& id) const;
};

}  // namespace evomut
