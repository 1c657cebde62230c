#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "mutator/suite/result.h"

namespace evomut {

enum class Status : std::uint8_t {
  killed,
  timeout,
  survived,
  no_coverage,
  compile_error,
  ignored,
  pending
};

/// How far each mutant is run. Each gives all that those before it do.
enum class Depth : std::uint8_t {
  any_kill,    ///< Up to one kill, whichever is cheapest.
  first_kill,  ///< Up to the first killing case in the suite's order.
  matrix,      ///< Against every case.
};

/// The unmutated suite.
struct Baseline {
  struct Entry {
    std::string name;
    std::vector<Case> cases;
    std::size_t first_case = 0;  ///< Cases are numbered across the suite, from 0, in this order.
    double seconds = 0;
    bool flaky = false;  ///< Then it kills nothing, and its cases count as passed.
  };
  std::vector<Entry> tests;
  double probe_seconds = 0;  ///< What the probe run took.
};

/// What the probe run knows of a mutant, before it is run.
struct Coverage {
  bool probed = false;                   ///< False for a mutant that needs a build of its own.
  std::vector<std::uint32_t> reaching;   ///< The cases that reach it.
  std::vector<std::uint32_t> differing;  ///< Those in which its value may differ.
  double cost = 0;  ///< Likely work for a full run, in runs of the suite. No clock goes into it.
};

struct Failure {
  std::uint32_t test_case = 0;
  Outcome outcome = Outcome::failed;  ///< Or not_run, for a case that a crash kept from running.
};

struct Verdict {
  Status status = Status::pending;
  std::string reason;             ///< Which limit, which compiler error, or why it is ignored.
  std::vector<Failure> failures;  ///< In order. All of them only if `complete`.
  bool complete = false;          ///< Whether every case was run, or is known to pass.
  bool rebuilt = false;           ///< Whether it had a build of its own.
  double seconds = 0;             ///< Spent running tests.
};

}  // namespace evomut
