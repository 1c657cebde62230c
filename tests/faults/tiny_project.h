#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "tests/support/sample_project.h"

namespace evomut::testing {

/// src/code.cpp, and a test program made of it and tests/check.cpp, which runs in the root.
class TinyProject : public SampleProject {
 public:
  TinyProject(std::string_view code, std::string_view check, const std::string& settings = "") {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
project(tiny CXX)
enable_testing()
add_executable(check src/code.cpp tests/check.cpp)
add_test(NAME check COMMAND check WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
)");
    write("src/code.cpp", code);
    write("tests/check.cpp", check);
    write("evomut.toml", settings);
  }

  /// How many processes run a program from the cache.
  int processes() const {
    int count = 0;
    for (const auto& entry : fs::directory_iterator("/proc")) {
      std::error_code unreadable;
      const std::string program = fs::read_symlink(entry.path() / "exe", unreadable);
      count += program.starts_with(scratch().string() + "/cache") ? 1 : 0;
    }
    return count;
  }
};

/// The mutant whose changed line holds this text.
inline Reported with(const std::vector<Reported>& mutants, std::string_view text) {
  const auto found = std::ranges::find_if(mutants, [&](const Reported& one) {
    return one.changed_line.find(text) != std::string::npos;
  });
  REQUIRE_MESSAGE(found != mutants.end(), "no mutant has " << std::string(text));
  return *found;
}

inline bool mentions(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

}  // namespace evomut::testing
