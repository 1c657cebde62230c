#include "common/lock.h"

#include <fcntl.h>
#include <sys/file.h>

#include <chrono>
#include <thread>

#include "common/error.h"
#include "common/interrupt.h"
#include "common/progress.h"

namespace evomut {

Descriptor try_lock(const fs::path& file) {
  Descriptor lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
  if (!lock) throw_system_error("create " + file.string());
  if (flock(lock.get(), LOCK_EX | LOCK_NB) == 0) return lock;
  if (errno != EWOULDBLOCK) throw_system_error("lock " + file.string());
  return {};
}

Descriptor wait_for_lock(const fs::path& file, const std::string& holder) {
  for (int round = 1;; ++round) {
    if (Descriptor lock = try_lock(file)) return lock;
    if (round == 200) progress::note("waiting for " + holder);
    check_interrupt();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace evomut
