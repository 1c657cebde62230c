#pragma once

#include <string>
#include <vector>

#include "mutator/execute/probe.h"
#include "mutator/store/verdict.h"

namespace evomut {

/// The tests of a build, and what their unmutated runs show. That is kept in the cache until the
/// build, the tests or their environment change.
class Unmutated {
 public:
  /// `stamp` stands for the build. Throws Error if a test fails.
  Unmutated(const Settings& settings, const Workspace& workspace, const Copy& copy,
            const Build& build, std::string stamp, std::vector<Test> tests, Crew& crew);

  const std::vector<Test>& tests() const { return tests_; }
  const Probe& probe() const { return saved_.probe; }
  Baseline baseline() const;

  /// Stands for all that a verdict depends on, but for the mutant.
  std::string world() const;

  void mark_flaky(std::size_t test);

  struct Saved {
    std::string key;
    Probe probe;
    std::set<std::string> variables;    ///< Names in the code and data that may be of variables.
    std::set<std::string> temporaries;  ///< Entries of /tmp that the code names.
  };

 private:
  std::string key() const;
  std::string hash_of_tests() const;
  void run_probe(Crew& crew);
  void read_inputs();
  void require_steady_test() const;

  const Settings& settings_;
  const Workspace& workspace_;
  const Copy& copy_;
  const Build& build_;
  std::string stamp_;
  std::vector<Test> tests_;
  std::string declared_;  ///< Stands for the tests as they were found.
  Saved saved_;
};

}  // namespace evomut
