// Catch2's XML reporter is the one that versions 2 and 3 both have, and that names every case:
//
//   <TestCase name="grows" filename="queue_test.cpp" line="7">
//     <OverallResult success="false" skips="0" durationInSeconds="0.2"/>

#include <algorithm>

#include "mutator/suite/framework.h"
#include "mutator/suite/line.h"

namespace evomut {
namespace {

bool prepare_catch2(Test& test) {
  if (!may_change_output(test) || has_option(test, {"-r", "--reporter", "-o", "--out"})) {
    return false;
  }
  add_word(test, "--reporter=xml");
  if (!has_option(test, {"-d", "--durations"})) add_word(test, "--durations=yes");
  return true;
}

/// Version 3 draws a new seed for each run, and with it the order of the cases.
bool prepare_catch3(Test& test) {
  if (!prepare_catch2(test)) return false;
  if (!has_option(test, {"--rng-seed"})) add_word(test, "--rng-seed=1");
  return true;
}

void read_catch2(const Test& /*test*/, std::string_view line, CaseLog& log) {
  if (const auto tag = text_after(line, "<TestCase ")) {
    log.begin(xml_attribute(*tag, "name"));
  } else if (text_after(line, "<FatalErrorCondition ")) {
    log.suspect(Outcome::crashed);
  } else if (const auto result = text_after(line, "<OverallResult ")) {
    Outcome outcome = Outcome::passed;
    if (leading_number(xml_attribute(*result, "skips")) > 0) outcome = Outcome::skipped;
    if (xml_attribute(*result, "success") == "false") outcome = Outcome::failed;
    log.end(outcome, leading_number(xml_attribute(*result, "durationInSeconds")));
  }
}

bool filter_catch2(Test& test, std::span<const Case> cases, std::span<const std::size_t> wanted) {
  // The arguments are read as one list, in which ours would only narrow the last alternative.
  if (std::ranges::any_of(declared_arguments(test), [](const std::string& word) {
        return word.find(',') != std::string::npos;
      })) {
    return false;
  }
  const auto quote = [](std::string name) {
    constexpr std::string_view special = R"(\,[]"~-)";
    for (std::size_t at = 0; (at = name.find_first_of(special, at)) != std::string::npos; at += 2) {
      name.insert(at, "\\");
    }
    return name;
  };
  add_word(test, name_list(cases, wanted, ',', quote));
  return true;
}

}  // namespace

const Framework catch2_framework{.name = "Catch2 v2",
                                 .marks = {" is a Catch v", "libCatch2WithMain.so"},
                                 .prepare = prepare_catch2,
                                 .read = read_catch2,
                                 .filter = filter_catch2};

const Framework catch3_framework{.name = "Catch2 v3",
                                 .marks = {" is a Catch2 v", "libCatch2.so"},
                                 .prepare = prepare_catch3,
                                 .read = read_catch2,
                                 .filter = filter_catch2};

}  // namespace evomut
