#include "mutator/runner/spawn.h"

#include <fcntl.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "common/error.h"
#include "mutator/runner/family.h"

namespace evomut {
namespace {

constexpr rlim_t largest_file = rlim_t{8} << 30;

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(most, limit.rlim_max);
  setrlimit(resource, &limit);
}

struct Launch {
  std::string program;
  std::vector<char*> words;
  std::vector<char*> environment;
  const char* directory;
  std::string complaint;
  rlim_t stack;
};

/// Runs between vfork and exec, so it only makes system calls.
[[noreturn]] void become(const Launch& launch, int output, const Page& page) {
  setpgid(0, 0);
  page->header.leader = getpid();
  set_tag(page.tag());
  lower_limit(RLIMIT_CORE, 1);  // Unlike 0, this also stops a core that is piped to a program.
  lower_limit(RLIMIT_FSIZE, largest_file);
  lower_limit(RLIMIT_STACK, launch.stack);
  dup2(output, STDOUT_FILENO);
  dup2(output, STDERR_FILENO);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  close_range(3, ~0U, 0);
  for (const int number : {SIGPIPE, SIGINT, SIGQUIT, SIGHUP}) signal(number, SIG_DFL);
  const sigset_t none{};
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(launch.directory) == 0) {
    execvpe(launch.program.c_str(), launch.words.data(), launch.environment.data());
  }
  _exit(write(STDERR_FILENO, launch.complaint.data(), launch.complaint.size()) < 0 ? 126 : 127);
}

pid_t start(const Launch& launch, int output, const Page& page) {
  // NOLINTBEGIN(*vfork*,*-unsafe-*): posix_spawn cannot set limits, and fork copies all our memory.
  const pid_t child = vfork();
  if (child == 0) become(launch, output, page);
  // NOLINTEND(*vfork*,*-unsafe-*)
  return child;
}

}  // namespace

pid_t spawn(const Test& test, const fs::path& temporary, int output, const Page& page) {
  auto changes = test.environment;
  changes.emplace("TMPDIR", temporary);
  changes.emplace("PWD", test.directory);
  std::vector<std::string> added;
  for (const auto& [name, value] : changes) {
    if (value) added.push_back(name + "=" + *value);
  }
  std::vector<std::string> words = test.command;

  // Switches make frames larger, and a test that recurses deeply must still fit.
  rlimit stack{};
  getrlimit(RLIMIT_STACK, &stack);
  Launch launch{.program = words.at(0),
                .directory = test.directory.c_str(),
                .complaint = "cannot start " + words[0] + " in " + test.directory.string() + "\n",
                .stack = std::max(stack.rlim_cur, stack.rlim_cur * 2)};
  for (std::string& word : words) launch.words.push_back(word.data());
  for (std::string& entry : added) launch.environment.push_back(entry.data());
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!changes.contains(std::string(text.substr(0, text.find('='))))) {
      launch.environment.push_back(*entry);
    }
  }
  launch.words.push_back(nullptr);
  launch.environment.push_back(nullptr);

  const pid_t child = start(launch, output, page);
  if (child < 0) throw_system_error("start the test " + test.name);
  return child;
}

}  // namespace evomut
