#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

struct OperatorInfo {
  int number = 0;
  std::string_view code;
  int attributes = 1;
  std::string_view summary;
};

/// Every operator, in order.
std::span<const OperatorInfo> catalogue();

/// The operator with this code, in any case, or this number. Throws Error, with the nearest code.
const OperatorInfo& find_operator(std::string_view name);

/// The codes that a list of codes and groups stands for. Throws Error, with the nearest name.
std::set<std::string> expand_operators(const std::vector<std::string>& names);

}  // namespace evomut
