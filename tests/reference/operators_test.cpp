// docs/operators.md is made here, from the comment at the top of each operator's file.

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <string>
#include <string_view>

#include "common/files.h"
#include "mutator/mutant/catalogue.h"

namespace evomut {
namespace {

constexpr std::string_view kIntroduction = R"(# Operators

<!-- Generated from mutator/scan/operators/. See adding-an-operator.md. -->

An operator makes one kind of fault. Operators 1 to 42 carry the codes of MuCPP, the mutator of the
published experiments on C++. Their definitions and their order are evomut's own, so counts of
mutants differ from MuCPP's.

Operators change what is written in the product files: headers and templates once, however often
they are compiled, and the arguments of macros but not their bodies. They leave out what is sure not
to compile. What is [sure to change nothing](verdicts.md#equivalent-mutants) is never run.

## Groups

`--operators` and the `operators` setting take codes, numbers and groups.

| group | meaning | operators |
|---|---|---|
)";

constexpr std::pair<std::string_view, std::string_view> kGroups[] = {
    {"class", "Inheritance, polymorphism, overloading, exceptions and construction"},
    {"traditional", "Expressions and statements"},
    {"declaration", "Each mutant needs a build of its own"},
    {"noisy", "Many mutants, and many of them equivalent"},
    {"quick", "All but `declaration` and `noisy`. The default of `evomut test`"},
};

constexpr std::string_view kAttributes = R"(| `all` | The default of a search | every one |

## Attributes

A mutant's ID is `OPERATOR:LOCATION:ATTRIBUTE:FILE`. Where an operator has the same number of
variants everywhere, the attribute picks one: in the order listed, skipping the original. Where the
number depends on the place, as for all class operators, the attribute is 1 and each variant is one
more location. A mutant may edit several files; FILE is the one that declares what it changes.
)";

std::string entry(const OperatorInfo& info) {
  const std::size_t arrow = info.example.find(" => ");
  REQUIRE_MESSAGE(arrow != std::string_view::npos, "write the example as `BEFORE` => `AFTER`");
  std::string text = fmt::format(
      "\n### {} {}\n\n{}\n\n- Before: {}\n- After: {}\n- Killed by {}\n", info.number, info.code,
      info.summary, info.example.substr(0, arrow), info.example.substr(arrow + 4), info.killed_by);
  if (info.attributes > 1) text += fmt::format("- Attributes: {}\n", info.attributes);
  return text;
}

std::string reference() {
  std::string page(kIntroduction);
  for (const auto& [group, meaning] : kGroups) {
    page += fmt::format("| `{}` | {} |", group, meaning);
    for (const OperatorInfo& info : catalogue()) {
      if (info.in_group(group)) page += fmt::format(" {}", info.code);
    }
    page += " |\n";
  }
  page += kAttributes;
  for (const auto& [group, title] : {std::pair("class", "Class"), {"traditional", "Traditional"}}) {
    page += fmt::format("\n## {} operators\n", title);
    for (const OperatorInfo& info : catalogue()) {
      if (info.in_group(group)) page += entry(info);
    }
  }
  return page;
}

TEST_CASE("the operator reference says what the code says") {
  const fs::path committed = fs::path(EVOMUT_SOURCE_DIR) / "docs/operators.md";
  const fs::path fresh = fs::path(EVOMUT_BINARY_DIR) / "operators.md";
  write_file(fresh, reference());
  const bool current = read_file(committed) == read_file(fresh);
  CHECK_MESSAGE(
      current, fmt::format("the page is stale; run: cp {} {}", fresh.string(), committed.string()));
}

TEST_CASE("each operator is a class operator or a traditional one") {
  for (const OperatorInfo& info : catalogue()) {
    CHECK_MESSAGE(info.in_group("class") != info.in_group("traditional"), std::string(info.code));
  }
}

}  // namespace
}  // namespace evomut
