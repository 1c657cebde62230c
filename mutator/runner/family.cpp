#include "mutator/runner/family.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "common/error.h"
#include "mutator/project/environment.h"
#include "mutator/runner/proc.h"
#include "mutator/runtime/page.h"

namespace evomut {
namespace {

std::uint64_t tag_of(pid_t process) {
  rlimit limit{};
  prlimit(process, RLIMIT_LOCKS, nullptr, &limit);
  return limit.rlim_cur;
}

std::vector<pid_t> thread_children(pid_t process, pid_t thread) {
  std::vector<pid_t> children;
  for (const std::string& number :
       fields_of(read_proc(fmt::format("/proc/{}/task/{}/children", process, thread)), ' ')) {
    children.push_back(std::stoi(number));
  }
  return children;
}

/// The fields of a stat file, from the third on: the name before them may hold spaces.
std::vector<std::string> stat_fields(const std::string& file) {
  const std::string text = read_proc(file);
  return fields_of(std::string_view(text).substr(text.rfind(')') + 1), ' ');
}

void count(pid_t process, Census& census) {
  constexpr std::size_t first_time = 11;
  constexpr std::size_t resident_pages = 21;
  const auto fields = stat_fields(fmt::format("/proc/{}/stat", process));
  if (fields.size() <= resident_pages) return;
  ++census.processes;
  census.memory += std::stoull(fields[resident_pages]) * getpagesize();
  for (std::size_t index = first_time; index < first_time + 4; ++index) {
    census.cpu_seconds += std::stod(fields[index]) / static_cast<double>(sysconf(_SC_CLK_TCK));
  }
  for (const pid_t thread : numbers_in(fmt::format("/proc/{}/task", process))) {
    if (!census.running) {
      const auto own =
          thread == process ? fields : stat_fields(fmt::format("/proc/{}/stat", thread));
      census.running = !own.empty() && (own[0] == "R" || own[0] == "D");
    }
    for (const pid_t child : thread_children(process, thread)) count(child, census);
  }
}

[[noreturn]] void stand_guard(int lifeline, pid_t owner, std::uint64_t tag) {
  setsid();
  close_range(0, 2, 0);
  char farewell = 0;
  ssize_t count = 0;
  do {
    count = read(lifeline, &farewell, 1);
  } while (count < 0 && errno == EINTR);
  for (bool found = count != 1; found;) {
    found = false;
    for (const pid_t process : numbers_in("/proc")) {
      if (process == owner || tag_of(process) >> 32 != tag >> 32) continue;
      const auto fields = stat_fields(fmt::format("/proc/{}/stat", process));
      if (fields.empty() || fields[0] == "Z") continue;
      kill(-process, SIGKILL);
      found = kill(process, SIGKILL) == 0 || found;
    }
  }
  _exit(0);
}

}  // namespace

std::uint64_t tag_for(int page) {
  return std::uint64_t{EVOMUT_TAG} << 56 | static_cast<std::uint64_t>(getpid()) << 32 |
         static_cast<std::uint32_t>(page);
}

void set_tag(std::uint64_t tag) {
  const rlimit limit{tag, RLIM_INFINITY};
  setrlimit(RLIMIT_LOCKS, &limit);
}

Guardian::Guardian() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("create a pipe");
  const Descriptor source(ends[0]);
  lifeline_ = Descriptor(ends[1]);
  const pid_t owner = getpid();
  const std::uint64_t tag = tag_for(no_page);
  process_ = fork();
  if (process_ < 0) throw_system_error("start a process");
  if (process_ == 0) {
    lifeline_ = {};
    stand_guard(source.get(), owner, tag);
  }
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  set_tag(tag);
  if (tag_of(0) != tag) {
    throw Error(Exit::failure, "the number of file locks is limited: run `ulimit -x unlimited`");
  }
}

Guardian::~Guardian() {
  // After a failure a build may still be at work, so the guardian has a last look.
  if (std::uncaught_exceptions() == 0) lifeline_.write_all("!");
  lifeline_ = {};
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
  set_tag(RLIM_INFINITY);
}

Census take_census(pid_t root, std::uint64_t tag) {
  Census census;
  count(root, census);
  for (const pid_t orphan : orphans_with(tag)) {
    if (waitpid(orphan, nullptr, WNOHANG) == 0) count(orphan, census);
  }
  return census;
}

std::vector<pid_t> children_of(pid_t process) { return thread_children(process, process); }

std::vector<pid_t> orphans_with(std::uint64_t tag) {
  // The kernel hands orphans to the main thread, which itself starts no test.
  std::vector<pid_t> orphans = children_of(getpid());
  std::erase_if(orphans, [&](pid_t process) { return tag_of(process) != tag; });
  return orphans;
}

void kill_orphans(std::uint64_t tag) {
  for (auto orphans = orphans_with(tag); !orphans.empty(); orphans = orphans_with(tag)) {
    for (const pid_t orphan : orphans) {
      kill(-orphan, SIGKILL);
      kill(orphan, SIGKILL);
    }
    for (const pid_t orphan : orphans) waitpid(orphan, nullptr, 0);
  }
}

}  // namespace evomut
