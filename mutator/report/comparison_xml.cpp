#include "mutator/report/comparison_xml.h"

#include <fmt/core.h>

#include <algorithm>

#include "common/error.h"
#include "common/xml.h"

namespace evomut {
namespace {

using Code = Comparison::Code;

bool same_case(const Results::Entry& a, const Results::Entry& b) {
  return a.test == b.test && a.name == b.name && a.occurrence == b.occurrence;
}

/// A case that a crash kept from running is an error, like the one that crashed.
Outcome as_compared(Outcome outcome) {
  return outcome == Outcome::not_run ? Outcome::crashed : outcome;
}

}  // namespace

void check_comparable(const Results& original, const Results& other) {
  if (original.invalid) {
    throw Error(Exit::usage, original.source +
                                 " holds the results of an invalid mutant. Give those of the "
                                 "original program first");
  }
  const auto [left, right] = std::ranges::mismatch(original.cases, other.cases, same_case);
  if (left == original.cases.end() && right == other.cases.end()) return;
  throw Error(Exit::usage,
              fmt::format("{} and {} have different test cases, from case {} on ({} against {} in "
                          "all). Make the results again with run, on one suite",
                          original.source, other.source, left - original.cases.begin() + 1,
                          original.cases.size(), other.cases.size()));
}

Comparison compare(const Results& original, const Results& other) {
  check_comparable(original, other);
  Comparison comparison{.source = other.source, .seconds = other.seconds};
  for (std::size_t index = 0; index < original.cases.size(); ++index) {
    const bool same =
        as_compared(original.cases[index].outcome) == as_compared(other.cases[index].outcome);
    comparison.codes.push_back(other.invalid ? Code::invalid : same ? Code::same : Code::differs);
  }
  return comparison;
}

void stop_at_first_kill(Comparison& comparison) {
  const auto first = std::ranges::find(comparison.codes, Code::differs);
  if (first != comparison.codes.end()) std::fill(first + 1, comparison.codes.end(), Code::same);
}

std::string to_xml(const std::vector<Comparison>& comparisons) {
  pugi::xml_document tree;
  pugi::xml_node root = tree.append_child("comparison");
  for (const Comparison& comparison : comparisons) {
    std::string codes;
    for (const Code code : comparison.codes) {
      if (!codes.empty()) codes += ' ';
      codes += static_cast<char>(code);
    }
    pugi::xml_node element = root.append_child("mutant");
    xml::set(element, "source", comparison.source);
    xml::set_decimal(element, "seconds", comparison.seconds);
    element.text() = codes.c_str();
  }
  return xml::to_text(tree);
}

}  // namespace evomut
