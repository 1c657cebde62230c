#pragma once

#include <string>
#include <vector>

// Reads /proc, where anything may vanish at any moment; it then reads as empty.
namespace evomut {

std::string read_proc(const std::string& file);

/// The entries of a folder whose names are numbers.
std::vector<int> numbers_in(const std::string& folder);

}  // namespace evomut
