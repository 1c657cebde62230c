#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

#include "common/descriptor.h"

// Every process that evomut starts carries a tag, which its descendants inherit wherever they go.
namespace evomut {

constexpr int no_page = -1;

/// The tag of the processes that use the page with this ID.
std::uint64_t tag_for(int page);

/// Gives this process, and those that it starts from now on, the tag. Safe after vfork.
void set_tag(std::uint64_t tag);

/// Adopts our descendants' orphans, and has a process stand by that kills whatever is left of them
/// if we are killed. That one holds our locks until it is done.
class Guardian {
 public:
  Guardian();
  Guardian(const Guardian&) = delete;
  Guardian& operator=(const Guardian&) = delete;
  ~Guardian();

 private:
  pid_t process_ = 0;
  Descriptor lifeline_;
};

/// What a process, its descendants and their orphans use now.
struct Census {
  std::uint64_t processes = 0;
  std::uint64_t memory = 0;
  double cpu_seconds = 0;
  bool running = false;  ///< Whether one of them is on a CPU, or waits for one or for the disk.
};
Census take_census(pid_t root, std::uint64_t tag);

std::vector<pid_t> children_of(pid_t process);
std::vector<pid_t> orphans_with(std::uint64_t tag);

/// Kills and reaps these orphans, and their descendants.
void kill_orphans(std::uint64_t tag);

}  // namespace evomut
