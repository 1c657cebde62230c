#include "mutator/runner/page.h"

#include <linux/futex.h>
#include <sys/mman.h>
#include <sys/shm.h>
#include <sys/syscall.h>

#include <algorithm>

#include "common/error.h"
#include "mutator/runner/family.h"

namespace evomut {

Page::Page() {
  const int segment = shmget(IPC_PRIVATE, sizeof(evomut_page), 0600 | SHM_NORESERVE);
  if (segment < 0) throw_system_error("create shared memory");
  void* address = shmat(segment, nullptr, 0);
  shmctl(segment, IPC_RMID, nullptr);
  if (reinterpret_cast<std::intptr_t>(address) == -1) throw_system_error("map shared memory");
  memory_ = static_cast<evomut_page*>(address);
  tag_ = tag_for(segment);
}

Page::~Page() { shmdt(memory_); }

void Page::reset(evomut_mode mode, std::uint64_t step_limit) const {
  if (mode != EVOMUT_OFF && mode != EVOMUT_RUN) madvise(memory_, sizeof *memory_, MADV_REMOVE);
  memory_->header = {.mode = mode, .step_limit = step_limit, .supervisor = {getpid(), gettid()}};
}

std::vector<evomut_hit> Page::hits() const {
  const unsigned count = std::min<unsigned>(memory_->header.hit_count, EVOMUT_HITS);
  std::vector<evomut_hit> hits(memory_->hits, memory_->hits + count);
  std::erase_if(hits, [](const evomut_hit& hit) { return hit.site > EVOMUT_SWITCHES; });
  return hits;
}

void Page::answer() const {
  __atomic_store_n(&memory_->header.waiting, 0, __ATOMIC_RELEASE);
  syscall(SYS_futex, &memory_->header.waiting, FUTEX_WAKE, 1);
}

}  // namespace evomut
