#pragma once

#include <map>
#include <string>
#include <vector>

namespace evomut::gamera {

struct Table {
  std::string title;
  std::vector<std::vector<std::string>> rows;  ///< The header first.
};

/// How something was made: versions and settings, by name.
using Facts = std::map<std::string, std::string>;
Table table_of(const Facts& facts);

/// Aligned, under its title: the first column to the left, the others to the right.
std::string to_text(const Table& table);

std::string to_csv(const Table& table);

}  // namespace evomut::gamera
