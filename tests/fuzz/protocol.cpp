#include <algorithm>
#include <array>
#include <cmath>

#include "common/case_list.h"
#include "gamera_core/backend/answers.h"
#include "tests/fuzz/harness.h"

namespace evomut::fuzz {
namespace {

using namespace gamera;

constexpr std::size_t cases = 3;

void try_analysis(std::string_view text) {
  const Space space = parse_analysis(text);
  if (space.size() == 0) return;
  for (const std::size_t mutant : {std::size_t{0}, space.size() / 2, space.size() - 1}) {
    require(space.mutant(space.fields(mutant)) == mutant, "three fields name one mutant");
  }
}

void try_original(std::string_view text) {
  require(parse_original(text).cases > 0, "a suite has a case");
}

void try_hints(std::string_view text) {
  static const Space space = parse_analysis("ROR 1 2");
  for (const Hint& hint : parse_hints(text, space, cases)) {
    require(hint.reaching.size <= cases && hint.differing.size <= cases, "the cases exist");
    require(std::isfinite(hint.cost) && hint.cost >= 0, "a cost is 0 or more");
  }
}

template <bool timed>
void try_comparison(std::string_view text) {
  static const std::array<std::string, 2> files = {"m1.xml", "a b/m2.xml"};
  for (const Result& result : parse_comparison(text, files, cases, timed)) {
    require(result.valid || result.killers.empty(), "nothing kills an invalid mutant");
    require(result.killers.empty() || result.killers.back() < cases, "the killers exist");
    require(std::isfinite(result.seconds), "a time is finite");
  }
}

void try_case_list(std::string_view text) {
  constexpr std::size_t suite_size = 1000;
  const std::vector<std::uint32_t> list = parse_case_list(text, suite_size);
  require(std::ranges::adjacent_find(list, std::greater_equal()) == list.end(), "cases ascend");
  require(accepted([&] { return parse_case_list(format_case_list(list), suite_size); }) == list,
          "a list reads back as it is written");
}

}  // namespace

// The first byte chooses the answer.
void try_input(std::string_view input) {
  constexpr std::array answers = {try_analysis,         try_original,          try_hints,
                                  try_comparison<true>, try_comparison<false>, try_case_list};
  if (input.empty()) return;
  answers.at(static_cast<unsigned char>(input.front()) % answers.size())(input.substr(1));
}

}  // namespace evomut::fuzz
