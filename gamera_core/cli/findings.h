#pragma once

#include <string>

#include "gamera_core/search.h"

namespace evomut::gamera {

/// What `run` prints at its end: a line for each strong mutant, then the totals. It gives no score,
/// since a search's sample is biased on purpose.
std::string findings(const Subject& subject, const Searched& searched);

}  // namespace evomut::gamera
