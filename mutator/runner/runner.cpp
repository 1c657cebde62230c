#include "mutator/runner/runner.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/signalfd.h>

#include <array>
#include <bit>
#include <csignal>

#include "common/error.h"
#include "common/interrupt.h"
#include "mutator/runner/family.h"
#include "mutator/runner/forkable.h"
#include "mutator/runner/spawn.h"
#include "mutator/runtime/source.h"

namespace evomut {

Runner::Runner(fs::path temporary) : temporary_(std::move(temporary)) {
  sigset_t call{};
  sigaddset(&call, SIGURG);
  pthread_sigmask(SIG_BLOCK, &call, nullptr);
  calls_ = Descriptor(signalfd(-1, &call, SFD_NONBLOCK | SFD_CLOEXEC));
  if (!calls_) throw_system_error("wait for signals");
}

Run Runner::run(const Test& test, const Terms& terms, std::span<const Switch> active) {
  if (active.size() > 1) {
    page_.reset(EVOMUT_GROUP, terms.allowance.steps);
    for (const Switch mutant : active) page_->cells[mutant.site].mask = mutant.bit();
  } else {
    page_.reset(active.empty() ? EVOMUT_OFF : EVOMUT_RUN, terms.allowance.steps);
    if (!active.empty()) page_->header.active = active[0].number();
  }
  return follow(test, terms, nullptr);
}

ProbeRun Runner::probe(const Test& test, const Terms& terms, bool trace) {
  page_.reset(trace ? EVOMUT_TRACE : EVOMUT_PROBE, terms.allowance.steps);
  ProbeRun probed{trace ? Run{Reader(test)} : follow(test, terms, nullptr)};
  if (trace) {
    // A file, which the runtime maps: it sees new output there without a system call.
    const Descriptor output(memfd_create("output", MFD_CLOEXEC | MFD_ALLOW_SEALING));
    if (!output || ftruncate(output.get(), EVOMUT_TRACED_OUTPUT) != 0) {
      throw_system_error("hold a test's output");
    }
    fcntl(output.get(), F_ADD_SEALS, output_seals);
    Follower(spawn(test, temporary_, output.get(), page_), -1, page_, terms, probed.run).follow();
    std::string text(lseek(output.get(), 0, SEEK_CUR), '\0');
    if (pread(output.get(), text.data(), text.size(), 0) < 0) throw_system_error("read its output");
    probed.run.reader.feed(text);
  }
  for (const evomut_hit& hit : page_.hits()) {
    if (hit.site == EVOMUT_SWITCHES) {
      probed.strides.push_back(hit.output);
    } else {
      probed.hits.push_back(hit);
    }
  }
  probed.complete = page_->header.hit_count <= EVOMUT_HITS;
  probed.leader_seen = page_->header.leader_seen != 0;
  return probed;
}

Run Runner::lead(const Test& test, const Terms& terms, const std::vector<Switch>& wanted,
                 Forker& forker) {
  page_.reset(EVOMUT_LEAD, terms.allowance.steps);
  for (const Switch mutant : wanted) page_->cells[mutant.site].mask |= mutant.bit();
  return follow(test, terms, &forker);
}

void Runner::clear() const { kill_orphans(page_.tag()); }

Run Runner::follow(const Test& test, const Terms& terms, Forker* forker) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("create a pipe");
  const Descriptor output(ends[0]);
  const Descriptor sink(ends[1]);
  fcntl(output.get(), F_SETFL, O_NONBLOCK);
  Run run{Reader(test)};
  Follower follower(spawn(test, temporary_, sink.get(), page_), output.get(), page_, terms, run);
  if (forker == nullptr) {
    follower.follow();
  } else {
    follower.follow(calls_.get(), [&] { answer_leader(run, output.get(), *forker); });
  }
  return run;
}

void Runner::answer_leader(const Run& leader, int output, Forker& forker) {
  evomut_header& header = page_->header;
  const Switch mutant{
      header.site % EVOMUT_SWITCHES,
      static_cast<std::uint32_t>(std::countr_zero(header.wanted)) % EVOMUT_VARIANTS};
  page_->cells[mutant.site].mask &= ~mutant.bit();
  if (!forker.wants_more()) {
    header.mode = EVOMUT_OFF;
    page_->cells[mutant.site].mask = 0;
    return page_.answer();
  }
  const std::optional<int> files = descriptors_if_forkable(header.leader, output, page_.tag());
  if (!forker.take(mutant, files.has_value())) return page_.answer();

  const evomut_header before = header;
  header.mode = EVOMUT_RUN;
  header.active = mutant.number();
  header.files = files.value_or(0);
  header.child = 0;
  const Terms terms = forker.terms();
  Run run{.reader = leader.reader, .usage = {.output = leader.usage.output}};
  const pid_t child = fork_leader();
  // While the child runs, the leader prints nothing, so the two can share the pipe.
  if (child > 0) Follower(child, output, page_, terms, run).follow();
  clear();
  std::array<char, 65536> rest;
  while (read(output, rest.data(), rest.size()) > 0) {
  }
  header = before;
  if (child > 0) forker.finish(run);
  page_.answer();
}

/// Not positive if there is no child.
pid_t Runner::fork_leader() {
  const pid_t leader = page_->header.leader;
  page_.answer();
  while (__atomic_load_n(&page_->header.waiting, __ATOMIC_ACQUIRE) != EVOMUT_ASKING) {
    pollfd wait{calls_.get(), POLLIN};
    if (poll(&wait, 1, 50) == 0 && !take_census(leader, page_.tag()).running &&
        page_->header.waiting != EVOMUT_ASKING) {
      break;
    }
    signalfd_siginfo call{};
    if (read(calls_.get(), &call, sizeof call) < 0) check_interrupt();
  }
  return page_->header.child;
}

}  // namespace evomut
