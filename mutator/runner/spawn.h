#pragma once

#include <sys/types.h>

#include "common/files.h"
#include "mutator/runner/page.h"
#include "mutator/suite/test.h"

namespace evomut {

/// Starts a test in a process group of its own, with no input, no core dumps and this output. The
/// page names it as the leader before its first instruction. If it cannot start, it exits with 127.
pid_t spawn(const Test& test, const fs::path& temporary, int output, const Page& page);

}  // namespace evomut
