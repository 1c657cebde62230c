#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace evomut {

/// What the comment at the top of an operator's file says.
struct OperatorInfo {
  int number = 0;
  std::string_view code;
  int attributes = 1;
  std::string_view summary;
  std::string_view groups;     ///< Between spaces: class or traditional; declaration or noisy.
  std::string_view example;    ///< "BEFORE => AFTER"
  std::string_view killed_by;  ///< The kind of test that notices it.

  /// Also knows the groups `all` and `quick`.
  bool in_group(std::string_view group) const;
};

/// Every operator, in order.
std::span<const OperatorInfo> catalogue();

/// The operator with this code, in any case, or this number. Throws Error, with the nearest code.
const OperatorInfo& find_operator(std::string_view name);

/// The codes that a list of codes and groups stands for. Throws Error, with the nearest name.
std::set<std::string> expand_operators(const std::vector<std::string>& names);

}  // namespace evomut
