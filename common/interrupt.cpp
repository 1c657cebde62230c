#include "common/interrupt.h"

#include <atomic>
#include <csignal>

#include "common/error.h"

namespace evomut {
namespace {

std::atomic<bool> asked_to_stop = false;

}  // namespace

void catch_interrupts() {
  // Without SA_RESTART, so that a blocked read returns and sees the request.
  struct sigaction action{};
  action.sa_handler = [](int) { asked_to_stop = true; };
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  struct sigaction inherited{};
  sigaction(SIGHUP, nullptr, &inherited);
  const bool under_nohup = inherited.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
}

bool interrupted() { return asked_to_stop; }

void check_interrupt() {
  if (interrupted()) throw Error(Exit::interrupted, "interrupted; the same command goes on");
}

}  // namespace evomut
