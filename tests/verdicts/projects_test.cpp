// True verdicts, however a project is written, saved and built.

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "tests/verdicts/marks.h"

namespace evomut::testing {
namespace {

void check_mostly_switched(const std::vector<Reported>& mutants) {
  CHECK(std::ranges::count(mutants, true, &Reported::rebuilt) * 2 < std::ssize(mutants));
}

void shell(const fs::path& folder, const std::string& script) {
  const Finished finished = run({.words = {"sh", "-ec", script},
                                 .directory = folder,
                                 .environment = {{"GIT_CONFIG_GLOBAL", "/dev/null"}},
                                 .errors = Command::Stderr::merge});
  REQUIRE_MESSAGE(finished.status == 0, finished.out);
}

void commit_all(const fs::path& folder) {
  shell(folder,
        "git init -q -b main; git add -A; git -c user.name=test -c user.email= commit -qm start");
}

void append(const SampleProject& project, const fs::path& file, const std::string& text) {
  project.write(file, read_file(project.root() / file) + text);
}

TEST_CASE("operators in every kind of place, in a strict unity build") {
  const SampleProject project;
  project.copy_from(marked_project("language"));
  SUBCASE("GCC, C++17") { check_marks(project, {"-DCMAKE_CXX_STANDARD=17"}); }
  SUBCASE("Clang, C++20") {
    check_marks(project, {"-DCMAKE_CXX_STANDARD=20", "-DCMAKE_CXX_COMPILER=clang++-19"});
  }
}

TEST_CASE("C++11 and C, libraries, processes and a generator, from a preset and with ccache") {
  const SampleProject project;
  project.copy_from(marked_project("linking"));
  check_marks(project, {"--preset", "studio", "--target", "checks", "--operators", "ARB,ASR,ROR"});
}

TEST_CASE("code that is copied, joined, included in odd places, or compiled by a test") {
  const SampleProject project;
  project.copy_from(marked_project("inclusion"));
  check_marks(project, {"--operators", "ARB,ASR,ROR"});
}

TEST_CASE("flags that change how a program is compiled, linked and started") {
  for (const std::string flags :
       {"-static -fno-exceptions -fno-rtti -nostdinc", "-O2 -flto -fno-pie -no-pie", "--coverage",
        "-fsanitize=thread", "-std=c++98 -pedantic-errors", "-Os -fno-builtin -s"}) {
    CAPTURE(flags);
    const SampleProject project;
    project.copy_from(marked_project("small"));
    check_marks(project, {"--operators", "ARB,ASR,ROR", "-DCMAKE_CXX_FLAGS=" + flags});
  }
}

TEST_CASE("sanitizers kill") {
  const SampleProject project;
  project.copy_from(marked_project("sanitizers"));
  check_marks(project);
}

TEST_CASE("other build tools take the fast path too") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  fs::remove(project.root() / "CMakeLists.txt");
  const auto commands = [&](std::string_view build, std::string_view tests) {
    project.write("evomut.toml",
                  fmt::format("[build]\ncommand = '{}'\n[tests]\ncommand = '{}'\n", build, tests));
  };
  SUBCASE("Make, in a tree that is already built") {
    shell(project.root(), "make");
    commands("make", "./oven_test");
  }
  SUBCASE("Make, whose test target builds too") {
    append(project, "Makefile", "CXX = ccache g++\ncheck: oven_test\n\t./oven_test\n");
    commands("make -j2", "make check");
  }
  SUBCASE("Meson") { commands("meson setup out && ninja -C out", "meson test -C out"); }
  SUBCASE("a script that compiles and links in one call") {
    commands("g++ src/*.cpp tests/*.cpp -o check", "cd tests && ../check");
  }
  check_mostly_switched(check_marks(project, {"--operators", "ARB,ASR,ROR"}));
}

TEST_CASE("tests that run as a build step kill, and are no compile error") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  append(project, "CMakeLists.txt",
         "add_custom_command(TARGET oven_test POST_BUILD COMMAND oven_test)\n");
  check_marks(project, {"--operators", "ARB,ASR,ROR"});
}

TEST_CASE("files as people save them, at paths with spaces, accents and symlinks") {
  const SampleProject project("l'été chaud/my project");
  project.copy_from(marked_project("small"));
  const auto resave = [&](const fs::path& file, const std::string& start, const char* accent) {
    std::string text = read_file(project.root() / file);
    RE2::GlobalReplace(&text, "\n", "\r\n");
    if (const std::size_t at = text.find("é"); at != std::string::npos) text.replace(at, 2, accent);
    project.write(file, start + text.substr(0, text.size() - 2));
  };
  project.write("evomut.toml", "# é\noperators = ['arb', 'Asr', 'ROR']\n");
  resave("evomut.toml", "\xef\xbb\xbf", "é");
  resave("src/oven.h", "\xef\xbb\xbf", "é");
  resave("src/oven.cpp", "", "\xe9");

  // The build knows one source by a link, and finds the tests outside the project.
  shell(project.root(), R"(mv src/oven.cpp "src/four à pain.cpp"
                           ln -s "four à pain.cpp" src/oven.cpp
                           mv tests ../checks
                           ln -s ../checks tests
                           ln -s nowhere dangling
                           sed -i 's|../src/||' tests/oven_test.cpp)");
  append(project, "CMakeLists.txt", "target_include_directories(oven PUBLIC src)\n");
  check_mostly_switched(check_marks(project));
}

TEST_CASE("a subfolder of a repository, whose dependency is fetched once") {
  const SampleProject project("repository/products/oven");
  project.copy_from(marked_project("small"));
  const fs::path dependency = project.scratch() / "timer";
  write_file(dependency / "CMakeLists.txt", "add_library(timer timer.cpp)\n");
  write_file(dependency / "timer.cpp", "int later(int minute) { return minute + 1; }\n");
  commit_all(dependency);
  write_file(project.root() / "../../cmake/common.cmake", "set(CMAKE_CXX_STANDARD 14)\n");
  append(project, "CMakeLists.txt",
         fmt::format(R"(
include(../../cmake/common.cmake)
include(FetchContent)
FetchContent_Declare(timer GIT_REPOSITORY "{}" GIT_TAG main)
FetchContent_MakeAvailable(timer)
target_link_libraries(oven timer)
)",
                     dependency.string()));
  commit_all(project.scratch() / "repository");

  for (const Reported& mutant : check_marks(project, {"--operators", "ARB,ASR,ROR"})) {
    CHECK(mutant.file.starts_with("src/"));
  }
  fs::remove_all(dependency);
  append(project, "src/oven.cpp", "int trays(int loaves) { return loaves / 4; }\n");
  check_marks(project, {"--operators", "ARB,ASR,ROR"});
}

TEST_CASE("a submodule is built, and not mutated") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  write_file(project.scratch() / "timer/timer.cpp",
             "int later(int minute) { return minute + 1; }\n");
  commit_all(project.scratch() / "timer");
  append(project, "CMakeLists.txt", "target_sources(oven PRIVATE timer/timer.cpp)\n");
  commit_all(project.root());
  shell(project.root(), "git -c protocol.file.allow=always submodule add -q ../timer");
  for (const Reported& mutant : check_marks(project, {"--operators", "ARB,ASR,ROR"})) {
    CHECK(mutant.file.starts_with("src/"));
  }
}

}  // namespace
}  // namespace evomut::testing
