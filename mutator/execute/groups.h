#pragma once

#include <map>
#include <mutex>
#include <set>
#include <span>
#include <vector>

#include "mutator/execute/queues.h"

namespace evomut {

/// Runs trials that were cut through the whole of their next test, many at a time, in case they
/// leave something behind for a later case.
class Groups {
 public:
  Groups(Bench& bench, Crew& crew) : bench_(bench), crew_(crew) {}

  void confirm(std::vector<Trial*> trials);

  /// Whether the trial has failed its next test by itself.
  bool fails(const Trial& trial) const;

  /// Whether a mutant that fails the test by itself has passed it in a group. Then none counts.
  bool hide_failures(std::size_t test) const;

 private:
  /// Mutants that are switched on together. No two share a site.
  struct Group {
    std::size_t test = 0;
    std::vector<const Trial*> members;
  };
  struct Record {
    std::set<const Trial*> passed;  ///< In a group of several.
    std::set<const Trial*> failed;  ///< Alone.
    bool sampled = false;
  };

  static void add_square(std::size_t test, std::span<const Trial* const> trials,
                         std::vector<Group>& rows, std::vector<Group>& columns);
  std::vector<Group> samples();
  void run_all(const std::vector<Group>& groups);
  void run(Worker& worker, std::size_t test, std::span<const Trial* const> members);

  Bench& bench_;
  Crew& crew_;
  std::mutex mutex_;
  std::map<std::size_t, Record> by_test_;
};

}  // namespace evomut
