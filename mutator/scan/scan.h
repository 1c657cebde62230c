#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/project/compilation.h"

namespace evomut {

struct ScanRequest {
  std::filesystem::path root;  ///< Of the private copy, where the compilations find the sources.
  std::set<std::string> product;
  std::vector<Compilation> compilations;

  /// For each file of the copy that is instrumented, by its path from the root: where its true
  /// content is. The scan reads that in its place.
  std::map<std::string, std::filesystem::path> originals;

  std::vector<std::string> skip_calls;
  std::filesystem::path cache;  ///< A folder in which the scan keeps what it need not do again.
  unsigned jobs = 1;
};

/// What one compilation sees.
struct Unit {
  std::set<std::string> files;  ///< Its source and headers below the root, by path from there.
  std::set<std::string> names;  ///< Each Mutant::changed_name that it uses, however indirectly.
  std::string error;            ///< Clang's words if it could not parse it; `files` is partial.
};

struct Scan {
  Inventory inventory;
  std::vector<Unit> units;  ///< One for each compilation, in their order.
};

/// Finds the mutants of all operators. A unit with an error adds none.
Scan scan(const ScanRequest& request);

}  // namespace evomut
