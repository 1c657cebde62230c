#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"

namespace evomut {

/// From 1, and both ends included.
struct LineRange {
  int first = 1;
  int last = std::numeric_limits<int>::max();
  bool operator==(const LineRange&) const = default;
};

/// By path from the root.
using LinesOfFiles = std::map<std::string, std::vector<LineRange>>;

/// The commit at which HEAD and the revision part. Throws Error, with the remedy.
std::string merge_base(const std::filesystem::path& root, const std::string& revision);

/// The lines of the inventory's files that are new since the commit, whether committed or not.
LinesOfFiles changed_lines(const std::filesystem::path& root, const std::string& commit,
                           const Inventory& inventory);

}  // namespace evomut
