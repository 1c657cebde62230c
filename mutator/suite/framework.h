#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "mutator/suite/case_log.h"
#include "mutator/suite/result.h"
#include "mutator/suite/test.h"

namespace evomut {

/// How one test framework is recognised, read and filtered.
struct Framework {
  std::string_view name;

  /// Bytes of a program that uses it: with the framework linked in, and as a shared library.
  std::array<std::string_view, 2> marks;

  /// Adds what makes it name its cases. False, with nothing added, if that might change what CTest
  /// says.
  bool (*prepare)(Test& test) = nullptr;

  /// Reads a line, less its ending and its colours. A case's own output may precede what the
  /// framework prints on it.
  void (*read)(const Test& test, std::string_view line, CaseLog& log) = nullptr;

  /// Narrows a test with a known program to the wanted cases, given by rising position, or at least
  /// to the first of them. False if it cannot.
  bool (*filter)(Test& test, std::span<const Case> cases,
                 std::span<const std::size_t> wanted) = nullptr;
};

extern const Framework boost_test_framework;
extern const Framework catch2_framework;
extern const Framework catch3_framework;
extern const Framework doctest_framework;
extern const Framework googletest_framework;
extern const Framework qttest_framework;

/// The `passed` and `failed` patterns of the settings, which can only be read.
extern const Framework patterns_framework;

/// Those that a program's bytes can show.
std::span<const Framework* const> frameworks();

/// Null for the empty name.
const Framework* find_framework(std::string_view name);

/// Whether the test's program is known, and no pattern of CTest's looks at what it prints.
bool may_change_output(const Test& test);

/// The words after the test's program, less those that were added.
std::span<const std::string> declared_arguments(const Test& test);

/// Whether one of those starts with one of these.
bool has_option(const Test& test, std::initializer_list<std::string_view> starts);

void add_word(Test& test, std::string word);

/// False, with nothing added, if the test or our own environment has a say on the variable.
bool add_variable(Test& test, const std::string& name, std::string value);

/// The names of the wanted cases, each as `quote` gives it, as far as they fit in one argument.
std::string name_list(std::span<const Case> cases, std::span<const std::size_t> wanted,
                      char separator, std::string (*quote)(std::string name));

}  // namespace evomut
