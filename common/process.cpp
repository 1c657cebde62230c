#include "common/process.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

// Boost tests for vfork with feature macros that glibc no longer defines.
#define BOOST_POSIX_HAS_VFORK 1

#include <algorithm>
#include <array>
#include <boost/process/child.hpp>
#include <boost/process/detail/posix/handler.hpp>
#include <boost/process/posix.hpp>
#include <boost/process/search_path.hpp>
#include <chrono>
#include <csignal>

#include "common/descriptor.h"
#include "common/error.h"
#include "common/interrupt.h"

namespace evomut {
namespace {

namespace bp = boost::process;

constexpr int interrupt_check_ms = 100;
constexpr int grace_ms = 2000;

/// Boost's own pipes are inherited by whatever another thread starts meanwhile.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("create a pipe");
    source = Descriptor(ends[0]);
    sink = Descriptor(ends[1]);
  }
  Descriptor source;
  Descriptor sink;
};

/// A file rather than a pipe, so that it does not matter whether or when the child reads it.
Descriptor file_holding(std::string_view bytes) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  if (!file || !file.write_all(bytes)) throw_system_error("hold a program's input");
  lseek(file.get(), 0, SEEK_SET);
  return file;
}

std::string locate(const std::string& program) {
  if (program.find('/') != std::string::npos) return program;
  std::string path = bp::search_path(program).string();
  if (path.empty()) {
    throw Error(Exit::failure, "cannot find the program '" + program + "'; put it on PATH");
  }
  return path;
}

std::vector<std::string> environment_with(const std::map<std::string, std::string>& changes) {
  std::vector<std::string> entries;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    if (!changes.contains(std::string(text.substr(0, text.find('='))))) entries.emplace_back(text);
  }
  for (const auto& [name, value] : changes) entries.emplace_back(name).append("=").append(value);
  return entries;
}

std::vector<char*> c_array(std::vector<std::string>& texts) {
  std::vector<char*> array(texts.size() + 1);
  std::ranges::transform(texts, array.begin(), [](std::string& text) { return text.data(); });
  return array;
}

/// Tells Boost what to start. Between vfork and exec it makes system calls and nothing else.
struct Launch : bp::detail::posix::handler_base_ext {
  template <class Executor>
  void on_setup(Executor& executor) {
    executor.exe = program.c_str();
    executor.cmd_line = words.data();
    executor.env = environment.data();
  }

  template <class Executor>
  void on_exec_setup(Executor& executor) const {
    setpgid(0, 0);
    for (const int end : {lifeline.source.get(), lifeline.sink.get()}) {
      fcntl(end, F_SETOWN, -getpid());
      fcntl(end, F_SETSIG, SIGKILL);
      fcntl(end, F_SETFL, O_ASYNC);
    }
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    if (!directory.empty() && chdir(directory.c_str()) != 0) {
      executor.set_error({errno, std::system_category()}, "chdir");
      _exit(EXIT_FAILURE);
    }
  }

  std::string program;
  std::vector<char*> words;
  std::vector<char*> environment;
  std::string directory;
  std::array<int, 3> streams{};

  /// Only we hold it. As soon as either end closes, which even `kill -9` brings about, the kernel
  /// tells the other end's owner, the child's process group, with SIGKILL.
  const Pipe& lifeline;
};

/// A running program. Its process group does not outlive this object.
class Child {
 public:
  Child(const Command& command, std::array<int, 3> streams) {
    auto words = command.words;
    auto environment = environment_with(command.environment);
    Launch launch{{},
                  locate(words.at(0)),
                  c_array(words),
                  c_array(environment),
                  command.directory,
                  streams,
                  lifeline_};
    try {
      process_ = bp::child(launch, bp::posix::use_vfork);
    } catch (const bp::process_error& error) {
      const std::string place = command.directory.empty() ? "" : " in " + launch.directory;
      throw Error(Exit::failure,
                  "cannot start " + words[0] + place + ": " + error.code().message());
    }
    ended_ = Descriptor(syscall(SYS_pidfd_open, process_.id(), 0));
    if (!ended_) throw_system_error("watch " + words[0]);
  }
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child() {
    if (process_.valid()) stop();
  }

  /// Becomes readable when the program ends.
  int ended() const { return ended_.get(); }

  /// Gives it a moment to stop children that it keeps in other groups. Returns its exit status.
  int stop() {
    kill(-process_.id(), SIGTERM);
    pollfd watch{ended(), POLLIN, 0};
    poll(&watch, 1, grace_ms);
    kill(-process_.id(), SIGKILL);
    std::error_code ignored;
    process_.wait(ignored);
    const int status = process_.native_exit_code();
    process_ = {};
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
  }

 private:
  Pipe lifeline_;
  bp::child process_;
  Descriptor ended_;
};

/// What the pipe holds, if poll found it readable. We keep its other end open, so it never ends.
std::string take(const pollfd& pipe) {
  if (pipe.revents == 0) return {};
  std::array<char, 65536> block;
  const ssize_t count = read(pipe.fd, block.data(), block.size());
  return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

Finished run(const Command& command) {
  check_interrupt();
  const Descriptor input = file_holding(command.input);
  const Pipe out;
  const Pipe err;
  const int errors = command.errors == Command::Stderr::capture ? err.sink.get()
                     : command.errors == Command::Stderr::merge ? out.sink.get()
                                                                : STDERR_FILENO;
  Child child(command, {input.get(), out.sink.get(), errors});
  const auto start = std::chrono::steady_clock::now();

  Finished finished;
  std::array<pollfd, 3> watched{
      {{out.source.get(), POLLIN, 0}, {err.source.get(), POLLIN, 0}, {child.ended(), POLLIN, 0}}};
  const auto collect = [&](int wait_ms) {
    if (poll(watched.data(), watched.size(), wait_ms) <= 0) return false;
    const std::string text = take(watched[0]);
    if (command.on_output && !text.empty()) command.on_output(text);
    finished.out += text;
    finished.err += take(watched[1]);
    return watched[0].revents != 0 || watched[1].revents != 0;
  };
  while (watched[2].revents == 0 && !finished.timed_out) {
    collect(interrupt_check_ms);
    check_interrupt();
    const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    finished.timed_out =
        watched[2].revents == 0 && command.seconds && spent.count() > *command.seconds;
  }
  finished.status = child.stop();
  while (collect(0)) check_interrupt();
  return finished;
}

}  // namespace evomut
