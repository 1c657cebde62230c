#pragma once

#include <filesystem>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "mutator/mutant/inventory.h"
#include "mutator/report/source.h"

namespace evomut {

/// From 1, and both ends included.
struct LineRange {
  int first = 1;
  int last = std::numeric_limits<int>::max();
  bool operator==(const LineRange&) const = default;
};

/// By path from the root.
using LinesOfFiles = std::map<std::string, std::vector<LineRange>>;

struct FileLines {
  std::string file;
  LineRange lines;
};

/// FILE:LINE, FILE:FIRST-LAST, or FILE:LINE:COLUMN: as copied from a warning. The file is named
/// from the root, or else from the current folder. Throws Error.
FileLines parse_place(const std::string& text, const std::filesystem::path& root);

/// Tells whether a mutant lies on, or edits, one of some lines.
class LineFilter {
 public:
  /// The inventory holds each of the files, and must outlive this.
  LineFilter(LinesOfFiles lines, const Inventory& inventory);

  bool passes(const Mutant& mutant) const;

 private:
  bool touches(const std::string& file, Span span) const;

  LinesOfFiles lines_;
  Sources sources_;
};

}  // namespace evomut
