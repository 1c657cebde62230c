#pragma once

#include <map>
#include <string>
#include <vector>

#include "mutator/mutant/mutant.h"

namespace evomut {

struct ProductFile {
  std::string content;  ///< As it was scanned.
  std::string hash;     ///< hash_of(content)
  std::vector<Loop> loops;
  std::vector<Span>
      bodies;  ///< Of the functions that can run either of two copies, from call to call.
  std::vector<int> idle_ignores;  ///< The lines of the ignore comments that cover no mutant.
};

/// What a scan finds.
struct Inventory {
  /// The product files that some translation unit sees, by their path from the root.
  std::map<std::string, ProductFile> files;

  /// Those of every operator: by file, bytewise, then operator number, location and attribute.
  std::vector<Mutant> mutants;
};

}  // namespace evomut
