#include "mutator/runner/follower.h"

#include <fmt/core.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "common/error.h"
#include "common/interrupt.h"
#include "mutator/runner/family.h"

namespace evomut {
namespace {

constexpr int sample_ms = 20;

/// However starved of CPU a run is, it ends after this many times its allowance.
constexpr double patience = 30;

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

}  // namespace

Follower::Follower(pid_t process, int output, const Page& page, const Terms& terms, Run& run)
    : group_(process),
      output_(output),
      page_(page),
      terms_(terms),
      run_(run),
      case_start_(page->header.steps) {
  adopt(process);
}

Follower::~Follower() {
  if (process_ == 0) return;
  for (const pid_t target : {-group_, process_}) kill(target, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Follower::adopt(pid_t process) {
  process_ = process;
  ended_ = Descriptor(syscall(SYS_pidfd_open, process, 0));
  if (!ended_) throw_system_error("watch a test's process");
}

void Follower::follow(int calls, const std::function<void()>& on_call) {
  const evomut_header& header = page_->header;
  // After each read the pipe is left alone for a moment: a wake-up per line would cost more than
  // many a test does.
  bool resting = false;
  while (true) {
    std::array<pollfd, 3> waits{
        {{ended_.get(), POLLIN}, {calls, POLLIN}, {resting ? -1 : output_, POLLIN}}};
    poll(waits.data(), waits.size(), resting ? 1 : sample_ms);
    check_interrupt();
    signalfd_siginfo call{};
    const bool called = waits[1].revents != 0 && read(calls, &call, sizeof call) > 0;
    // First, so that no step is charged to a case that is over.
    steps_ = header.steps;
    resting = read_output();

    if (waits[0].revents != 0) {
      const bool handed_over =
          calls >= 0 && header.waiting == EVOMUT_HANDING_OVER && header.leader != process_;
      reap();
      if (!handed_over) break;
      adopt(header.leader);
      page_.answer();
    } else if (!within_terms()) {
      for (const pid_t target : {-group_, process_}) kill(target, SIGKILL);
      const Ending::Kind kind = run_.ending.kind;
      reap();
      run_.ending.kind = kind;
      break;
    } else if (called && header.waiting == EVOMUT_ASKING) {
      const Stopwatch pause;
      on_call();
      paused_ += pause.seconds();
    }
  }
  run_.ending.seconds = seconds();
  run_.usage.seconds = std::max(seconds(), cpu_);
  run_.usage.steps = header.steps;
  if (header.steps > terms_.allowance.steps && run_.ending.kind != Ending::Kind::stopped) {
    end_with(Ending::Kind::timed_out, fmt::format("{} steps", terms_.allowance.steps));
  }
}

bool Follower::read_output() {
  const std::uint64_t before = run_.usage.output;
  std::array<char, 65536> block;
  while (run_.usage.output <= terms_.allowance.output) {
    const ssize_t count = read(output_, block.data(), block.size());
    if (count <= 0) break;
    run_.reader.feed({block.data(), static_cast<std::size_t>(count)});
    run_.usage.output += count;
  }
  const std::uint64_t amount = run_.usage.output - before;
  return amount > 0 && amount < block.size() / 2;
}

bool Follower::within_terms() {
  if (terms_.stop_when_doomed && run_.reader.doomed()) return end_with(Ending::Kind::stopped, "");
  if (page_->header.steps > terms_.allowance.steps) return end_with(Ending::Kind::timed_out, "");
  if (run_.usage.output > terms_.allowance.output) {
    return end_with(Ending::Kind::timed_out,
                    fmt::format("{} MB of output", terms_.allowance.output >> 20));
  }
  return within_case_terms() && ((seconds() - sampled_) * 1000 < sample_ms || take_sample());
}

bool Follower::within_case_terms() {
  const Reader::Progress progress = run_.reader.progress();
  if (progress.cases_over > run_.case_ends.size()) {
    run_.case_ends.resize(progress.cases_over, static_cast<float>(seconds()));
    case_start_ = page_->header.steps;
    spent_before_case_ = spent_;
  }
  run_.cut = terms_.last_case && progress.cases_over > *terms_.last_case && !progress.failed;
  if (run_.cut) return end_with(Ending::Kind::stopped, "");
  if (terms_.case_limits == nullptr) return true;
  const CaseLimits::Limit limit = terms_.case_limits->of(progress, terms_.all_cases);
  if (spent_ > spent_before_case_ + limit.seconds) {
    return end_with(Ending::Kind::timed_out, "the time limit");
  }
  return steps_ <= case_start_ + limit.steps ||
         end_with(Ending::Kind::timed_out, fmt::format("{} steps in one case", limit.steps));
}

bool Follower::take_sample() {
  const Census census = take_census(process_, page_.tag());
  const Usage& allowance = terms_.allowance;
  const double now = seconds();
  if (!census.running) asleep_ += now - sampled_;
  sampled_ = now;
  spent_ = census.cpu_seconds + asleep_;
  run_.usage = most(run_.usage, {.memory = census.memory, .processes = census.processes});
  if (census.memory > allowance.memory) {
    return end_with(Ending::Kind::over_limit,
                    fmt::format("{} MB of memory", allowance.memory >> 20));
  }
  if (census.processes > allowance.processes) {
    return end_with(Ending::Kind::over_limit, fmt::format("{} processes", allowance.processes));
  }
  if (terms_.timeout && now > *terms_.timeout) {
    run_.by_clock = true;
    return end_with(Ending::Kind::timed_out, "the test's TIMEOUT");
  }
  if (spent_ > allowance.seconds || now > patience * allowance.seconds) {
    run_.by_clock = census.cpu_seconds < allowance.seconds / 2;
    return end_with(Ending::Kind::timed_out, "the time limit");
  }
  return true;
}

bool Follower::end_with(Ending::Kind kind, std::string limit) {
  run_.ending.kind = kind;
  run_.limit = std::move(limit);
  return false;
}

void Follower::reap() {
  int status = 0;
  rusage usage{};
  while (wait4(process_, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  process_ = 0;
  cpu_ += seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime);
  run_.ending.kind = WIFEXITED(status) ? Ending::Kind::exited : Ending::Kind::signalled;
  run_.ending.status = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

}  // namespace evomut
