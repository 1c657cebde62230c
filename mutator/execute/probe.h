#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mutator/runner/crew.h"

namespace evomut {

/// A site that a case reached, and the variants that differed there.
struct CaseHit {
  std::uint32_t site = 0;
  std::uint32_t mask = 0;
  std::uint32_t test_case = 0;  ///< Within its test.
};

/// What unmutated runs have shown about one test.
struct ProbedTest {
  bool bare = false;  ///< It runs without the arguments that name its cases.
  std::vector<Case> cases;
  Usage usage;

  /// The tests to run, in order, for this one to do what it does in the whole suite. It is one of
  /// them.
  std::vector<std::size_t> chain;

  /// The sites that the chain reaches, each with the variants that may differ.
  std::map<std::uint32_t, std::uint32_t> sites;
  std::vector<CaseHit> case_hits;  ///< Empty if it is not known which case reaches what.

  std::vector<std::uint64_t> case_steps;  ///< Likewise.
  std::vector<float> case_ends;           ///< When each of the first cases was over, in seconds.

  /// What the chain leaves behind, and the paths for which that varies by itself.
  std::map<std::string, std::string> leftovers;
  std::set<std::string> unsteady;

  bool flaky = false;
  bool alone = false;   ///< It fails beside other runs.
  bool writes = false;  ///< To a tree that is shared.
  bool forkable = false;
  bool tolerant = false;  ///< It passes with a failing case.
};

/// What unmutated runs have shown about the suite.
struct Probe {
  std::vector<ProbedTest> tests;
  std::set<std::string> inputs;  ///< The user's files that the tests open, from Workspace::copy().
  double seconds = 0;            ///< Of one run of the suite.
  bool isolated = false;
};

/// Runs the unmutated suite in order, then each test by itself and beside others. Tests that must
/// run bare are replaced. Throws Error if a test fails every time.
Probe probe_suite(std::vector<Test>& tests, Crew& crew, const Workspace& workspace);

/// What a run of these tests needs to itself.
Claim claim_of(const std::vector<std::size_t>& chain, const std::vector<Test>& tests,
               const Probe& probe);

}  // namespace evomut
