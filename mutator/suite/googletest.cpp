// GoogleTest names each case unasked:
//
//   [ RUN      ] Sizes/Queue.Grows/2
//   [  FAILED  ] Sizes/Queue.Grows/2, where GetParam() = 8 (3 ms)

#include <algorithm>
#include <utility>

#include "mutator/suite/framework.h"
#include "mutator/suite/line.h"

namespace evomut {
namespace {

void read_googletest(const Test& /*test*/, std::string_view line, CaseLog& log) {
  if (!log.running()) {
    if (const auto name = text_after(line, "[ RUN      ] ")) log.begin(*name);
    return;
  }
  static constexpr std::array<std::pair<std::string_view, Outcome>, 3> endings{
      {{"[       OK ] ", Outcome::passed},
       {"[  FAILED  ] ", Outcome::failed},
       {"[  SKIPPED ] ", Outcome::skipped}}};
  // Any other name comes from a test program that this case runs, and may expect to fail.
  const std::string_view name = log.name(log.entries().back());
  for (const auto& [marker, outcome] : endings) {
    auto rest = text_after(line, marker);
    if (!rest || !rest->starts_with(name)) continue;
    rest->remove_prefix(name.size());
    if (!rest->empty() && !rest->starts_with(" (") && !rest->starts_with(", where ")) continue;
    const bool timed = rest->ends_with(" ms)");
    log.end(outcome, timed ? leading_number(rest->substr(rest->rfind('(') + 1)) / 1000 : 0);
    return;
  }
}

bool filter_googletest(Test& test, std::span<const Case> cases,
                       std::span<const std::size_t> wanted) {
  // A filter has no escapes, but a wildcard matches these too.
  const auto quote = [](std::string name) {
    std::ranges::replace_if(name, [](char byte) { return byte == ':' || byte == '-'; }, '?');
    return name;
  };
  add_word(test, "--gtest_filter=" + name_list(cases, wanted, ':', quote));
  return true;
}

}  // namespace

const Framework googletest_framework{
    .name = "GoogleTest",
    .marks = {"Global test environment set-up.", "_ZN7testing4TestC2Ev"},
    .prepare = [](Test& /*test*/) { return true; },
    .read = read_googletest,
    .filter = filter_googletest};

}  // namespace evomut
