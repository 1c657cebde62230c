#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "mutator/store/verdict.h"

namespace evomut {

/// The outcome of each case, for one program or mutant (schemas/results.xsd).
struct Results {
  struct Entry {
    std::string test;
    std::string name;
    int occurrence = 1;
    double seconds = 0;  ///< In the unmutated run.
    Outcome outcome = Outcome::passed;
  };
  std::string source;  ///< What to call them in a message or a comparison.
  std::vector<Entry> cases;
  std::optional<std::string> invalid;  ///< Why the mutant does not compile.
  double seconds = 0;
  double probe_seconds = 0;
};

Results results_of(const Baseline& baseline);

/// A mutant's results: those of the unmutated program, but for what the verdict says.
Results results_of(Results unmutated, const Verdict& verdict);

std::string to_xml(const Results& results);

/// Throws Error, naming `source`.
Results parse_results(std::string_view text, const std::string& source);

}  // namespace evomut
