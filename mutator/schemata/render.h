#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "mutator/schemata/switches.h"

namespace evomut {

/// Lines of an instrumented file, as the compiler numbers them.
struct Lines {
  int first = 0;
  int last = 0;
  bool contains(int line) const { return first <= line && line <= last; }
};

/// Where a mutant stands in an instrumented file.
struct Placement {
  const Mutant* mutant = nullptr;
  Lines site;
  Lines variant;  ///< Past the file's end and its own alone, unless the code may know its line.
};

struct Instrumented {
  std::string text;
  std::vector<Placement> placements;
};

/// The file with each mutant behind its switch, and each loop counted. Each of the `bodies` gets a
/// plain copy, for calls in which its switches cannot matter. The code that was there keeps its
/// line numbers.
Instrumented render(std::string_view content, const std::vector<Switches>& groups,
                    const std::vector<Loop>& loops, const std::vector<Span>& bodies,
                    const std::string& runtime_header);

}  // namespace evomut
