#pragma once

#include <sys/types.h>

#include <cstdint>
#include <optional>

namespace evomut {

/// Whether a copy of this waiting, single-threaded process could run without disturbing it: it has
/// no children, and holds nothing open but our `output` pipe and files that it only reads. If so,
/// the number that its descriptors are below.
std::optional<int> descriptors_if_forkable(pid_t process, int output, std::uint64_t tag);

}  // namespace evomut
