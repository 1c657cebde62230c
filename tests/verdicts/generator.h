#pragma once

#include <map>
#include <string>

namespace evomut::testing {

/// The files of a small random CMake project, the same for one seed on every machine. Its test
/// includes tests/expected.inc; compiled with -DRECORD, it prints that file instead.
///
/// No mutant of the quick operators has undefined or unspecified behaviour, or runs long:
/// - signed numbers wrap, and every variable is initialised;
/// - a right operand is positive, a shift count small and an index in range, by functions that are
///   not mutated, so that any operator can take another's place;
/// - an operand has side effects only where C++ fixes the order;
/// - loops draw on one budget, and the program exits when that is spent.
std::map<std::string, std::string> generate_project(unsigned seed);

}  // namespace evomut::testing
