#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "mutator/cli/conclude.h"
#include "mutator/cli/project_arguments.h"
#include "mutator/cli/stored_run.h"
#include "mutator/cli/verbs.h"

namespace evomut {
namespace {

using Facts = std::map<std::string, std::string>;

std::vector<std::string> case_titles(const Baseline& baseline) {
  std::vector<std::string> titles;
  for (const ReportedCase& each : cases_of(baseline)) titles.push_back(each.title);
  return titles;
}

std::string differing_facts(const Facts& one, const Facts& other) {
  std::vector<std::pair<std::string, std::string>> facts;
  std::ranges::set_symmetric_difference(one, other, std::back_inserter(facts));
  std::set<std::string> keys;
  for (const auto& [key, value] : facts) keys.insert(key);
  return fmt::to_string(fmt::join(keys, ", "));
}

/// Joins the shards of one run.
class Merger {
 public:
  void add(const std::string& folder) {
    StoredRun shard = load_run(folder);
    if (shard.record.biased) {
      throw Error(Exit::usage, folder + " holds no shard of `evomut test`. Run that shard again");
    }
    if (folders_.empty()) whole_.record = shard.record;
    if (const std::string what = mismatch(shard); !what.empty()) {
      throw Error(Exit::usage, fmt::format("{} differs from {} in its {}. Run every shard on the "
                                           "same commit, with the same command",
                                           folder, folders_.begin()->second, what));
    }
    if (const auto [known, is_new] = folders_.emplace(shard.record.shard, folder); !is_new) {
      throw Error(Exit::usage,
                  fmt::format("{} and {} both hold shard {}/{}. Leave one out", known->second,
                              folder, known->first, shard.record.shards));
    }
    Findings& all = whole_.findings;
    if (all.baseline.tests.empty()) all.baseline = shard.findings.baseline;
    all.sources.merge(shard.findings.sources);
    std::ranges::move(shard.findings.mutants, std::back_inserter(all.mutants));
  }

  StoredRun finish() && {
    RunRecord& record = whole_.record;
    std::vector<std::string> missing;
    for (int number = 1; number <= record.shards; ++number) {
      if (!folders_.contains(number))
        missing.push_back(fmt::format("{}/{}", number, record.shards));
    }
    if (!missing.empty()) {
      throw Error(Exit::usage,
                  fmt::format("missing: shard {}. Name the output folder of each shard",
                              fmt::join(missing, ", ")));
    }
    record.shard = record.shards = 1;
    record.chosen = record.whole;
    return std::move(whole_);
  }

 private:
  /// What sets the shard apart from those before it, if anything.
  std::string mismatch(const StoredRun& shard) const {
    const RunRecord& record = whole_.record;
    if (shard.record.shards != record.shards) return "number of shards";
    if (shard.record.facts != record.facts)
      return differing_facts(shard.record.facts, record.facts);
    if (shard.record.whole != record.whole) return "mutants";
    for (const auto& [file, content] : shard.findings.sources) {
      const auto known = whole_.findings.sources.find(file);
      if (known != whole_.findings.sources.end() && known->second != content) return file;
    }
    // A shard without mutants runs no tests.
    const auto ours = case_titles(whole_.findings.baseline);
    const auto theirs = case_titles(shard.findings.baseline);
    return ours.empty() || theirs.empty() || ours == theirs ? "" : "test cases";
  }

  StoredRun whole_;
  std::map<int, std::string> folders_;  ///< By shard.
};

Exit run_merge(CommandLine& line) {
  ProjectArguments arguments(line, "PROJECT");
  std::vector<std::string> folders;
  line.argument("DIR...", "The output folder of each shard.", folders);
  arguments.add_gate_flag();
  line.parse();
  const Settings settings = arguments.settings();

  Merger merger;
  for (const std::string& folder : folders) merger.add(folder);
  save_run(std::move(merger).finish(), settings.out);
  return conclude_stored_run(settings);
}

}  // namespace

const Verb verbs::merge = {
    .name = "merge",
    .summary = "Join the output folders of shards into the reports of one run.",
    .examples =
        "evomut test --shard 1/2 --out shard-1\n"
        "evomut test --shard 2/2 --out shard-2\n"
        "evomut merge . shard-1 shard-2",
    .run = run_merge};

}  // namespace evomut
