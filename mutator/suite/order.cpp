#include "mutator/suite/order.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <utility>

#include "common/error.h"

namespace evomut {
namespace {

using Indices = std::set<std::size_t>;

/// For each test, those that it DEPENDS on. A name stands for the first test that has it.
std::vector<Indices> dependencies(const std::vector<ListedTest>& tests) {
  std::map<std::string_view, std::size_t> by_name;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    by_name.emplace(tests[index].test.name, index);
  }
  std::vector<Indices> before(tests.size());
  for (std::size_t index = 0; index < tests.size(); ++index) {
    for (const std::string& name : tests[index].depends) {
      if (const auto other = by_name.find(name); other != by_name.end()) {
        before[index].insert(other->second);
      }
    }
  }
  return before;
}

/// By falling COST, but each test after its dependencies.
std::vector<std::size_t> serial_order(const std::vector<ListedTest>& tests) {
  std::vector<std::size_t> stack(tests.size());
  std::iota(stack.rbegin(), stack.rend(), 0);
  std::ranges::stable_sort(stack, {}, [&](std::size_t index) { return tests[index].cost; });

  enum class Mark : std::uint8_t { waiting, entered, placed };
  std::vector<Mark> marks(tests.size(), Mark::waiting);
  std::vector<Indices> before = dependencies(tests);
  std::vector<std::size_t> order;

  while (!stack.empty()) {
    const std::size_t index = stack.back();
    if (marks[index] == Mark::placed || before[index].empty()) {
      if (std::exchange(marks[index], Mark::placed) != Mark::placed) order.push_back(index);
      stack.pop_back();
      continue;
    }
    marks[index] = Mark::entered;
    const std::size_t next = before[index].extract(before[index].begin()).value();
    if (marks[next] == Mark::entered) {
      throw Error(Exit::baseline,
                  fmt::format("tests {} and {} wait for each other, so CTest runs neither; correct "
                              "their DEPENDS or fixtures",
                              tests[index].test.name, tests[next].test.name));
    }
    stack.push_back(next);
  }
  return order;
}

/// Whether `cleanup` waits for `other` only because that uses a fixture which it cleans up.
bool cleans_after(const ListedTest& cleanup, const ListedTest& other) {
  return std::ranges::find_first_of(cleanup.fixtures_cleanup, other.fixtures_required) !=
         cleanup.fixtures_cleanup.end();
}

void fill_in_fixtures(std::vector<ListedTest>& tests) {
  const std::vector<Indices> before = dependencies(tests);
  std::map<std::string, Indices> members;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    for (const std::string& fixture : tests[index].fixtures_setup) members[fixture].insert(index);
    for (const std::string& fixture : tests[index].fixtures_cleanup) members[fixture].insert(index);
  }
  for (std::size_t index = 0; index < tests.size(); ++index) {
    Indices needed = {index};
    std::vector<std::size_t> stack = {index};
    const auto need = [&](std::size_t other) {
      if (needed.insert(other).second) stack.push_back(other);
    };
    while (!stack.empty()) {
      const std::size_t current = stack.back();
      stack.pop_back();
      for (const std::string& fixture : tests[current].fixtures_required) {
        std::ranges::for_each(members[fixture], need);
      }
      for (const std::size_t other : before[current]) {
        if (current == index || !cleans_after(tests[current], tests[other])) need(other);
      }
    }
    needed.erase(index);
    tests[index].test.fixtures.assign(needed.begin(), needed.end());
  }
}

}  // namespace

std::vector<ListedTest> in_running_order(std::vector<ListedTest> tests) {
  std::vector<ListedTest> ordered;
  for (const std::size_t index : serial_order(tests)) {
    if (!tests[index].disabled) ordered.push_back(std::move(tests[index]));
  }
  fill_in_fixtures(ordered);
  return ordered;
}

}  // namespace evomut
