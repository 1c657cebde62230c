#include "gamera_core/backend/session.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "common/error.h"
#include "common/hash.h"
#include "common/interrupt.h"
#include "common/lock.h"
#include "common/progress.h"

namespace evomut::gamera {
namespace {

/// Keeps a command line well within the system's limit.
constexpr std::size_t kMostPerCall = 2000;

Descriptor lock_folder(const fs::path& folder) {
  fs::create_directories(folder);
  return wait_for_lock(folder / ".search-lock", "another search in " + folder.string());
}

/// In order, each of at most this size.
std::vector<std::span<const std::size_t>> parts_of(std::span<const std::size_t> mutants,
                                                   std::size_t size) {
  std::vector<std::span<const std::size_t>> parts;
  for (; !mutants.empty(); mutants = mutants.subspan(parts.back().size())) {
    parts.push_back(mutants.first(std::min(size, mutants.size())));
  }
  return parts;
}

std::string key_of(const BackendSettings& settings, const Subject& subject) {
  Hasher hasher;
  for (const std::string& word : settings.command) hasher.add(word);
  hasher.add(fs::absolute(settings.program).string()).add(fs::absolute(settings.suite).string());
  for (const Operator& op : subject.space.operators()) {
    hasher.add(fmt::format("{} {} {}", op.code, op.locations, op.attributes));
  }
  return hasher.add(std::to_string(subject.cases)).hash();
}

}  // namespace

Session::Session(const BackendSettings& settings, const fs::path& out)
    : lock_(lock_folder(out)), backend_(settings, fs::absolute(out) / ".evomut-calls") {
  if (backend_.extended()) return;
  journal_.emplace(out / "journal.csv", key_of(settings, subject()), subject().cases);
}

std::vector<Result> Session::results(std::span<const std::size_t> mutants,
                                     std::optional<Clock::time_point> deadline) {
  std::map<std::size_t, Result> known;
  std::vector<std::size_t> wanted;
  for (const std::size_t mutant : mutants) {
    if (journal_ && journal_->results().contains(mutant)) {
      known[mutant] = journal_->results().at(mutant);
    } else {
      wanted.push_back(mutant);
    }
  }
  for (const auto part : parts_of(wanted, kMostPerCall)) {
    std::vector<Result> results = backend_.results(part, deadline);
    for (std::size_t index = 0; index < results.size(); ++index) {
      if (journal_) journal_->add(part[index], results[index]);
      known[part[index]] = std::move(results[index]);
    }
  }

  std::vector<Result> results;
  while (results.size() < mutants.size() && known.contains(mutants[results.size()])) {
    results.push_back(std::move(known[mutants[results.size()]]));
  }
  return results;
}

std::vector<Result> Session::all_results() {
  std::vector<std::size_t> mutants(subject().space.size());
  std::iota(mutants.begin(), mutants.end(), 0);

  // A back end that does not tell a mutant's time is timed from outside, a mutant at a time.
  constexpr std::size_t calls = 20;
  constexpr std::size_t least_per_call = 100;
  const std::size_t per_call =
      backend_.extended() ? std::max(least_per_call, mutants.size() / calls) : 1;
  std::vector<Result> all;
  progress::begin("running every mutant", mutants.size());
  for (const auto part : parts_of(mutants, per_call)) {
    std::ranges::move(results(part), std::back_inserter(all));
    progress::advance(part.size());
  }
  progress::end();
  return all;
}

void Session::finish() const {
  if (journal_) journal_->remove();
}

}  // namespace evomut::gamera
