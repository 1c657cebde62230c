#include "gamera_core/session.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <map>

#include "common/error.h"
#include "common/hash.h"
#include "common/interrupt.h"
#include "common/progress.h"

namespace evomut::gamera {
namespace {

/// Keeps a command line well within the system's limit.
constexpr std::size_t kMostPerCall = 2000;

Descriptor lock_folder(const fs::path& folder) {
  fs::create_directories(folder);
  Descriptor lock(open((folder / ".search-lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (lock && flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno == EWOULDBLOCK) progress::note("waiting for another search in " + folder.string());
  if (lock && flock(lock.get(), LOCK_EX) == 0) return lock;
  check_interrupt();
  throw_system_error("lock " + folder.string());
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
  if (!extended())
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
  for (std::span<const std::size_t> rest = wanted; !rest.empty();) {
    const auto part = rest.first(std::min(rest.size(), kMostPerCall));
    rest = rest.subspan(part.size());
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

void Session::finish() const {
  if (journal_) journal_->remove();
}

}  // namespace evomut::gamera
