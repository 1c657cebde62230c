#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "mutator/report/run_record.h"
#include "mutator/report/score.h"
#include "mutator/report/source.h"
#include "mutator/store/store.h"

namespace evomut {

/// A test case, as reports list it.
struct ReportedCase {
  std::string test;
  Case details;
  std::string title;  ///< A name that tells it from the other cases of the suite.
  bool flaky = false;
  std::size_t kills = 0;
  std::size_t own_kills = 0;  ///< Those that no other case kills.
};

/// The baseline's cases, by their number, with no kills yet.
std::vector<ReportedCase> cases_of(const Baseline& baseline);

/// False for the variants that the scan knows to be invalid, and for `++i;` as `i++;`.
bool is_reported(const Mutant& mutant);

std::vector<const Mutant*> mutants_of(const Findings& findings);

/// The numbers of the cases that are known to fail, crash or time out.
std::vector<std::uint32_t> killers_of(const Verdict& verdict);

/// What every format draws on. The findings must outlive it.
struct Report {
  Report(const Findings& found, RunRecord run, std::filesystem::path project_root);

  const Findings& findings;
  RunRecord record;
  std::filesystem::path root;
  Sources sources;
  std::vector<ReportedCase> cases;
  std::vector<const Finding*> mutants;  ///< The reported ones, by file and place.
  std::map<std::string, Score> file_scores;
  Score score;
};

/// Writes every report file into the output folder.
void write_reports(const Report& report, const std::filesystem::path& out);

}  // namespace evomut
