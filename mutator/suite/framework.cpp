#include "mutator/suite/framework.h"

#include <algorithm>
#include <utility>

#include "mutator/suite/environment.h"

namespace evomut {

std::span<const Framework* const> frameworks() {
  static constexpr std::array all = {&boost_test_framework, &catch2_framework,
                                     &catch3_framework,     &doctest_framework,
                                     &googletest_framework, &qttest_framework};
  return all;
}

const Framework* find_framework(std::string_view name) {
  if (name == patterns_framework.name) return &patterns_framework;
  const auto found = std::ranges::find(frameworks(), name, &Framework::name);
  return found == frameworks().end() ? nullptr : *found;
}

bool may_change_output(const Test& test) {
  return test.program && test.pass_patterns.empty() && test.fail_patterns.empty() &&
         test.skip_patterns.empty();
}

std::span<const std::string> declared_arguments(const Test& test) {
  if (!test.program) return {};
  return std::span(test.command)
      .first(test.command.size() - test.added_words)
      .subspan(*test.program + 1);
}

bool has_option(const Test& test, std::initializer_list<std::string_view> starts) {
  return std::ranges::any_of(declared_arguments(test), [&](const std::string& word) {
    return std::ranges::any_of(starts,
                               [&](std::string_view start) { return word.starts_with(start); });
  });
}

void add_word(Test& test, std::string word) {
  test.command.push_back(std::move(word));
  ++test.added_words;
}

bool add_variable(Test& test, const std::string& name, std::string value) {
  if (test.environment.contains(name) || look_up(test.environment, name)) return false;
  test.environment[name] = std::move(value);
  test.added_variables.push_back(name);
  return true;
}

std::string name_list(std::span<const Case> cases, std::span<const std::size_t> wanted,
                      char separator, std::string (*quote)(std::string name)) {
  // Linux takes 128 KiB in one argument or variable.
  constexpr std::size_t room = 100'000;
  std::string list;
  for (const std::size_t index : wanted) {
    const std::string name = quote(cases[index].name);
    if (list.size() + name.size() > room) break;
    if (!list.empty()) list += separator;
    list += name;
  }
  return list;
}

}  // namespace evomut
