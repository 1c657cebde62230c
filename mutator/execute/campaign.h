#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/project/settings.h"
#include "mutator/store/store.h"

namespace evomut {

struct Orders {
  Depth depth = Depth::any_kill;
  bool plain = false;   ///< Give each mutant an ordinary build, and take no shortcut.
  bool append = false;  ///< Add to the store's findings, and do not start them anew.
  std::optional<std::chrono::steady_clock::time_point> deadline;
  std::function<void(const Finding&)> on_verdict;  ///< As each is found, one call at a time.
};

/// One command's work on one project. It holds the project's lock, and waits for it.
class Campaign {
 public:
  /// Brings the private copy and the scan up to date, and stores the scan.
  explicit Campaign(const Settings& settings);
  ~Campaign();

  const Inventory& inventory() const;
  Store& store();

  /// Builds the project with switches for these mutants of the inventory, and probes its tests.
  /// Throws Error if it does not build or pass. Calling it first with every mutant that later
  /// commands may ask for saves each of them a build.
  const Baseline& prepare(const std::vector<const Mutant*>& mutants);

  /// For a prepared mutant.
  Coverage coverage(const Mutant& mutant) const;

  /// Gives each mutant its verdict, from the store where that still holds; prepares if need be.
  /// A mutant from outside the inventory has no site. Shows progress.
  Findings judge(const std::vector<const Mutant*>& mutants, const Orders& orders);

  /// Runs a command in an ordinary build of the mutant, on our terminal. Returns its exit status.
  int exec(const Mutant& mutant, const std::vector<std::string>& command);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace evomut
