#pragma once

#include <chrono>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "common/files.h"
#include "common/process.h"
#include "gamera_core/history.h"

namespace evomut::gamera {

using Clock = std::chrono::steady_clock;

struct BackendSettings {
  std::vector<std::string> command;
  std::string program = ".";
  std::string suite;
  double timeout = 1800;  ///< For one call, and a tenth more for each mutant that it runs.
};

/// A MuBPEL back end, through subprocess calls. Every failure of it is an Error that names the
/// call.
class Backend {
 public:
  /// Has it analyse the program and run its tests. `work` is a folder for the files of the calls.
  Backend(BackendSettings settings, fs::path work);
  Backend(const Backend&) = delete;
  Backend& operator=(const Backend&) = delete;
  ~Backend();

  const Subject& subject() const { return subject_; }

  /// Whether it is evomut's adapter, or wraps it. Such a back end tells each mutant's time, takes
  /// several calls at once, and itself remembers results for as long as they hold.
  bool extended() const { return extended_; }

  /// An `apply` for each mutant, and one `comparefull`. No results if the deadline comes first.
  std::vector<Result> results(std::span<const std::size_t> mutants,
                              std::optional<Clock::time_point> deadline);

 private:
  struct OutOfTime {};

  Finished call(const std::vector<std::string>& arguments, double timeout) const;
  std::string answer(const std::vector<std::string>& arguments, double timeout);
  template <class Parse>
  auto understand(std::string_view verb, const Parse& parse) const;
  void ask_for_hints();
  void pass_on(const std::string& messages);

  BackendSettings settings_;
  fs::path work_;
  Subject subject_;
  bool extended_ = false;
  std::optional<Clock::time_point> deadline_;
  std::mutex mutex_;
  std::set<std::string> passed_on_;
};

}  // namespace evomut::gamera
