#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "gamera_core/subject.h"

namespace evomut::gamera {

/// What running every case on a mutant shows.
struct Result {
  bool valid = true;
  std::vector<std::uint32_t> killers;  ///< The cases that kill it, in order, from 0.
  double seconds = 0;

  bool alive() const { return valid && killers.empty(); }
  std::string_view status() const { return !valid ? "invalid" : alive() ? "alive" : "killed"; }
};

/// The distinct mutants that a search has generated, in order, with their results.
class History {
 public:
  struct Entry {
    int generation = 0;
    std::size_t mutant = 0;
    Result result;
  };

  explicit History(const Subject& subject);

  void add(Entry entry);
  const std::vector<Entry>& entries() const { return entries_; }
  std::size_t size() const { return entries_.size(); }
  std::size_t valid() const { return valid_; }

  bool contains(std::size_t mutant) const { return positions_[mutant] != kAbsent; }
  /// Throws unless the mutant has been generated.
  const Result& result(std::size_t mutant) const { return entries_.at(positions_[mutant]).result; }

  /// How many of these mutants the case kills.
  std::size_t kills(std::uint32_t test_case) const { return kills_[test_case]; }

  /// Alive, or killed by just one case, which kills no other of these mutants.
  bool strong(const Result& result) const;

 private:
  static constexpr std::size_t kAbsent = -1;

  std::vector<Entry> entries_;
  std::vector<std::size_t> positions_;
  std::vector<std::size_t> kills_;
  std::size_t valid_ = 0;
};

/// history.csv
std::string history_header();
std::string history_rows(const Subject& subject, std::span<const History::Entry> entries);

}  // namespace evomut::gamera
