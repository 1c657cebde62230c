#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "mutator/mutant/mutant.h"
#include "mutator/project/settings.h"

namespace evomut {

/// What reports say of a run besides its verdicts. `evomut test` keeps it as run.json in the output
/// folder, for `evomut report` and `evomut merge`.
struct RunRecord {
  /// The version, and the settings that shape the results, by their keys.
  std::map<std::string, std::string> facts;
  bool matrix = false;
  int shard = 1;
  int shards = 1;
  std::string whole;   ///< hash_of_choice of what all shards chose together.
  std::string chosen;  ///< hash_of_choice of what this one chose.

  /// What the score is of, if not the whole project: "a sample of 100".
  std::string scope;

  /// Whether a search chose the mutants, so that their score says nothing of the project.
  bool biased = false;
};

std::map<std::string, std::string> facts_of(const Settings& settings);

/// Stands for these mutants and their edits, in any order.
std::string hash_of_choice(const std::vector<const Mutant*>& mutants);

void save_run_record(const RunRecord& record, const std::filesystem::path& out);

/// Empty if the folder has none. Throws Error if it is damaged.
std::optional<RunRecord> load_run_record(const std::filesystem::path& out);

}  // namespace evomut
