#pragma once

#include <doctest/doctest.h>

#include <map>
#include <string>
#include <vector>

#include "mutator/scan/scan.h"
#include "tests/support/scratch.h"

namespace evomut::testing {

/// A project to scan. Each .c and .cpp file is compiled, and all but those in tests/ are product.
struct Sample {
  explicit Sample(std::initializer_list<std::pair<std::string, std::string>> files,
                  const std::vector<std::string>& flags = {"-std=c++17"});

  /// The inventory. Fails the test if a unit cannot be parsed.
  Inventory inventory() const;

  Scratch scratch;
  ScanRequest request;
};

std::vector<Mutant> mutants_of(const Inventory& inventory, std::string_view code);

/// The mutant's own file, edited.
std::string edited(const Inventory& inventory, const Mutant& mutant);

/// The line of that file on which the mutant starts, without its indentation and its comment.
std::string edited_line(const Inventory& inventory, const Mutant& mutant);

/// The edited lines of the operator's mutants, but for those known to be invalid or suppressed.
std::vector<std::string> edited_lines(const Inventory& inventory, std::string_view code);

/// The files of a folder in tests/scan, by name.
std::map<std::string, std::string> fixtures(const std::string& folder);

}  // namespace evomut::testing

template <>
struct doctest::StringMaker<std::vector<std::string>> {
  static String convert(const std::vector<std::string>& lines) {
    std::string text;
    for (const std::string& line : lines) text += '[' + line + ']';
    return text.c_str();
  }
};
