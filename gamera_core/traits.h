#pragma once

#include <vector>

#include "gamera_core/probit.h"
#include "gamera_core/subject.h"

namespace evomut::gamera {

using Traits = std::vector<Probit::Term>;

/// For each mutant, what it shares with others that may make them strong alike. Each trait gets a
/// weight in the model. Unless `hinted`, they come from the three fields alone.
std::vector<Traits> traits_of(const Subject& subject, bool hinted, Probit& model);

}  // namespace evomut::gamera
