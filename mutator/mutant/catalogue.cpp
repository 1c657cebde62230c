#include "mutator/mutant/catalogue.h"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "common/error.h"
#include "common/nearest.h"

namespace evomut {
namespace {

constexpr std::array kGroups = {"all", "quick", "class", "traditional", "declaration", "noisy"};

constexpr std::array kOperators = {
#include "catalogue.inc"
};

bool same_name(std::string_view a, std::string_view b) {
  return a.size() == b.size() && strncasecmp(a.data(), b.data(), a.size()) == 0;
}

const OperatorInfo* operator_named(std::string_view name) {
  int number = 0;
  const char* const end = name.data() + name.size();
  const bool is_number = std::from_chars(name.data(), end, number).ptr == end;
  const auto* found = std::ranges::find_if(kOperators, [&](const OperatorInfo& info) {
    return is_number ? info.number == number : same_name(info.code, name);
  });
  return found == kOperators.end() ? nullptr : found;
}

[[noreturn]] void throw_unknown(std::string_view name, std::vector<std::string> known) {
  for (const OperatorInfo& info : kOperators) known.emplace_back(info.code);
  throw Error(
      Exit::usage,
      fmt::format("there is no operator '{}'; did you mean {}? Operators are numbered 1 to {}",
                  name, nearest(name, known), kOperators.back().number));
}

}  // namespace

bool OperatorInfo::in_group(std::string_view group) const {
  if (group == "all") return true;
  if (group == "quick") return !in_group("declaration") && !in_group("noisy");
  return groups.find(group) != std::string_view::npos;
}

std::span<const OperatorInfo> catalogue() { return kOperators; }

const OperatorInfo& find_operator(std::string_view name) {
  const OperatorInfo* info = operator_named(name);
  if (info == nullptr) throw_unknown(name, {});
  return *info;
}

std::set<std::string> expand_operators(const std::vector<std::string>& names) {
  std::set<std::string> codes;
  for (const std::string& name : names) {
    const auto* group =
        std::ranges::find_if(kGroups, [&](const char* known) { return same_name(known, name); });
    if (group != kGroups.end()) {
      for (const OperatorInfo& info : kOperators) {
        if (info.in_group(*group)) codes.emplace(info.code);
      }
    } else if (const OperatorInfo* info = operator_named(name)) {
      codes.emplace(info->code);
    } else {
      throw_unknown(name, {kGroups.begin(), kGroups.end()});
    }
  }
  return codes;
}

}  // namespace evomut
