#pragma once

#include <string>
#include <vector>

#include "mutator/mutant/mutant.h"

/// Tries many variants of a small source file with one call of the compiler. Each goes into a
/// namespace of its own, and defines `observe()`, which returns an integer.
namespace evomut::testing {

/// What observe() gives in each source: a number, or "died". Fails the test unless all compile.
std::vector<std::string> outcomes(const std::vector<std::string>& sources);

/// For each source, whether the compiler rejects it.
std::vector<bool> rejected(const std::vector<std::string>& sources);

/// The content with the mutant behind its switch, as site.h describes. The switch is on or off.
std::string switched(const std::string& content, const Mutant& mutant, bool on);

}  // namespace evomut::testing
