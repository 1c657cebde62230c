#pragma once

#include <utility>
#include <vector>

#include "mutator/execute/ledger.h"
#include "mutator/execute/queues.h"

namespace evomut {

/// The mutants that one leader forks. It is kept short, since nothing counts until the leader
/// passes.
class Batch : public Forker {
 public:
  Batch(Worker& worker, std::size_t test, Bench& bench, Queues& queues, const Ledger& ledger);

  bool wants_more() override;
  bool take(Switch mutant, bool safe) override;
  void finish(const Run& run) override;
  Terms terms() const override;

  /// Whether the leader went past mutants that it might have forked.
  bool cut_short() const { return cut_short_; }

  /// Each trial taken, with nothing if it needs a run of its own after all.
  std::vector<std::pair<Trial*, std::optional<Evidence>>> results;

 private:
  Worker& worker_;
  std::size_t test_;
  Bench& bench_;
  Queues& queues_;
  const Ledger& ledger_;
  Stopwatch clock_;
  bool cut_short_ = false;
  std::optional<Snapshot> tree_;
  std::optional<Snapshot> scratch_;
};

}  // namespace evomut
