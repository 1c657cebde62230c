// Each operator has a fixture, operators/CODE.cpp, that defines `observe()`. A comment lists the
// mutants that start on its line, in order, each by a piece of the edited line or of its words:
//
//     return a - b;  // => a + b => invalid: a % b
//
// A mutant must compile and change what observe() gives, unless it is marked `invalid:`,
// `equivalent:` or `survives:`. Behind its switch it must do the same as without.

#include <doctest/doctest.h>

#include <algorithm>
#include <sstream>

#include "mutator/mutant/catalogue.h"
#include "tests/scan/sample.h"
#include "tests/scan/trial.h"

namespace evomut::testing {
namespace {

using Known = Mutant::Known;

struct Mark {
  int line;
  std::string text;
  Known known = Known::nothing;
  bool is_noticed = true;
};

Mark read_mark(int line, std::string text) {
  const auto take = [&](std::string_view label) {
    const bool found = text.starts_with(label);
    if (found) text.erase(0, label.size());
    return found;
  };
  if (take("invalid: ")) return {line, text, Known::invalid};
  if (take("equivalent: ")) return {line, text, Known::equivalent, false};
  const bool survives = take("survives: ");
  return {line, text, Known::nothing, !survives};
}

std::vector<Mark> marks_in(const std::string& source) {
  constexpr std::string_view kArrow = " => ";
  std::vector<Mark> marks;
  std::istringstream lines(source);
  int number = 1;
  for (std::string line; std::getline(lines, line); ++number) {
    for (std::size_t arrow = line.find(kArrow); arrow != std::string::npos;) {
      const std::size_t start = arrow + kArrow.size();
      arrow = line.find(kArrow, start);
      marks.push_back(read_mark(number, line.substr(start, arrow - start)));
    }
  }
  return marks;
}

void check_listing(const Inventory& inventory, const std::vector<Mutant>& mutants,
                   const std::vector<Mark>& marks) {
  std::string listing;
  for (const Mutant& mutant : mutants) {
    listing += '\n' + std::to_string(mutant.start.line) + ": " + edited_line(inventory, mutant);
  }
  INFO(listing);
  REQUIRE(mutants.size() == marks.size());
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const Mutant& mutant = mutants[index];
    const Mark& mark = marks[index];
    INFO("expected on line ", mark.line, ": ", mark.text);
    CHECK(mutant.start.line == mark.line);
    CHECK(mutant.known == mark.known);
    CHECK((edited_line(inventory, mutant) + mutant.change).find(mark.text) != std::string::npos);
  }
}

void check_fixture(const std::string& code, const std::string& source) {
  const Inventory inventory = Sample({{"fixture.cpp", source}}).inventory();
  const std::vector<Mutant> mutants = mutants_of(inventory, code);
  const std::vector<Mark> marks = marks_in(source);
  REQUIRE(std::ranges::any_of(marks, &Mark::is_noticed));
  check_listing(inventory, mutants, marks);

  std::vector<std::string> valid = {source};
  std::vector<std::string> invalid;
  for (const Mutant& mutant : mutants) {
    (mutant.known == Known::invalid ? invalid : valid).push_back(edited(inventory, mutant));
    if (mutant.site) valid.push_back(switched(source, mutant, true));
  }
  CHECK(rejected(invalid) == std::vector<bool>(invalid.size(), true));
  const std::vector<std::string> results = outcomes(valid);
  auto next = results.begin() + 1;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    if (mutants[index].known == Known::invalid) continue;
    INFO("line ", marks[index].line, ": ", marks[index].text);
    const std::string& plain = *next++;
    CHECK((plain != results[0]) == marks[index].is_noticed);
    if (mutants[index].site) CHECK(*next++ == plain);
  }
}

TEST_CASE("each operator makes the mutants that its fixture lists") {
  for (const auto& [name, source] : fixtures("operators")) {
    const std::string code(find_operator(fs::path(name).stem().native()).code);
    SUBCASE(code.c_str()) { check_fixture(code, source); }
  }
}

}  // namespace
}  // namespace evomut::testing
