#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/descriptor.h"
#include "gamera_core/backend/backend.h"
#include "gamera_core/backend/journal.h"

namespace evomut::gamera {

/// One command's use of a back end and of an output folder, whose lock it holds. If the command is
/// cut short, the next one pays for no result twice.
class Session {
 public:
  Session(const BackendSettings& settings, const fs::path& out);

  const Subject& subject() const { return backend_.subject(); }

  /// In order: of all the mutants, or of the first few if the deadline comes.
  std::vector<Result> results(std::span<const std::size_t> mutants,
                              std::optional<Clock::time_point> deadline = {});

  /// Of every mutant, with a line of progress.
  std::vector<Result> all_results();

  /// The command is done, and the next starts anew.
  void finish() const;

 private:
  Descriptor lock_;
  Backend backend_;
  std::optional<Journal> journal_;
};

}  // namespace evomut::gamera
