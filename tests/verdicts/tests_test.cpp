// True verdicts, whatever a project's tests mean by passing, and whatever they share.

#include <doctest/doctest.h>

#include <algorithm>
#include <ostream>

#include "tests/verdicts/marks.h"

namespace evomut::testing {
namespace {

void check_mentions(const Finished& finished, std::string_view text) {
  const std::string printed = finished.out + finished.err;
  CHECK_MESSAGE(printed.find(text) != std::string::npos, text, " is not in:\n", printed);
}

/// Adds a test that runs this shell script, in which $0 is the project's test program.
void add_script(const SampleProject& project, const std::string& name, const std::string& script) {
  project.write("CMakeLists.txt", read_file(project.root() / "CMakeLists.txt") + "add_test(NAME " +
                                      name + " COMMAND sh -c [[" + script +
                                      "]] $<TARGET_FILE:oven_test>)\n");
}

TEST_CASE("CTest's properties hold, and runs keep their files apart") {
  for (const bool namespaces : {true, false}) {
    for (const bool as_user : {false, true}) {
      CAPTURE(namespaces);
      CAPTURE(as_user);
      SampleProject project;
      project.copy_from(marked_project("properties"));
      if (!namespaces) project.write("evomut.toml", "namespaces = false\n");
      if (as_user) project.drop_root();
      check_marks(project, {"-j", "4", "--operators", "ARB,ROR"});
    }
  }
}

TEST_CASE("a test keeps its files, pipes, timers, threads and children") {
  const SampleProject project;
  project.copy_from(marked_project("processes"));
  SUBCASE("with namespaces") {}
  SUBCASE("without") { project.write("evomut.toml", "namespaces = false\n"); }
  check_marks(project, {"--operators", "ARB"});
}

TEST_CASE("only the chosen tests kill") {
  const SampleProject project;
  project.copy_from(marked_project("properties"));
  const auto killers = [&](const std::string& option, const std::string& pattern) {
    std::vector<std::string> names;
    for (const Reported& mutant : project.test({"--operators", "ARB", option, pattern})) {
      names.insert(names.end(), mutant.killed_by.begin(), mutant.killed_by.end());
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
  };
  CHECK(killers("--label", "glaze") == std::vector<std::string>{"glazes"});
  CHECK(killers("--tests", "^counts$") == std::vector<std::string>{"counts"});
}

TEST_CASE("cases run in their own order, and count as their framework counts them") {
  const SampleProject project;
  project.copy_from(marked_project("cases"));
  const std::vector<Reported> mutants = check_marks(project, {"--operators", "ARB,ASR,ROR"});
  for (const std::string_view name : {"Crossing.KeepsCount", "HornTest::sounds(haze)"}) {
    CAPTURE(name);
    CHECK(std::ranges::any_of(mutants, [&](const Reported& mutant) {
      return !mutant.killed_by.empty() && mutant.killed_by.front().ends_with(name);
    }));
  }
}

TEST_CASE("a main that refuses a framework's arguments is run as it was declared") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  project.write("tests/oven_test.cpp", R"(#include "../src/oven.h"
const char* banner = "doctest version is \"2\"";
int main(int count, char**) {
  return count == 1 && is_hot(250) && !is_hot(20) && minutes(3) == 40 && racks == 3 ? 0 : 1;
})");
  check_marks(project, {"--operators", "ARB,ASR,ROR"});
}

TEST_CASE("a failing case does not kill where main forgives it") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  project.write("evomut.toml", "[tests]\npassed = '^ok (.*)'\nfailed = '^wrong (.*)'\n");
  // The first case is forgiven, and the pause would let a run be ended after it.
  project.write("tests/oven_test.cpp", R"(#include <stdio.h>
#include <unistd.h>
#include "../src/oven.h"
bool says(const char* name, bool sound) {
  dprintf(1, "%s %s\n", sound ? "ok" : "wrong", name);
  usleep(10000);
  return sound;
}
int main() {
  says("border", !is_hot(200) && is_hot(201));
  return says("rest", is_hot(250) && !is_hot(20) && minutes(3) == 40 && racks == 3) ? 0 : 1;
})");
  check_marks(project, {"--operators", "ARB,ASR,ROR", "-j", "1"});
}

TEST_CASE("a failing baseline stops the run, with its output and the way round it") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  add_script(project, "burnt", "echo the crust is $((6 * 7)) shades too dark; exit 1");
  const Finished finished = run(project.command("test"));
  CHECK(finished.status == 3);
  check_mentions(finished, "burnt");
  check_mentions(finished, "the crust is 42 shades too dark");
  check_mentions(finished, "--exclude-tests");
  CHECK(!fs::exists(project.root() / "evomut-out/report.json"));
  check_marks(project, {"--operators", "ARB,ASR,ROR", "--exclude-tests", "burnt"});
}

TEST_CASE("a flaky test is named, and kills nothing") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  // It counts its runs outside the project, and fails every second one.
  add_script(project, "moody",
             R"("$0"; echo >> "$HOME/runs"; exit $(( ($(wc -l < "$HOME/runs") + 1) % 2 )))");
  const Finished finished = run(project.command("test", {"--operators", "ARB,ASR,ROR"}));
  check_mentions(finished, "moody");
  check_mentions(finished, "flaky");
  check_marks(project, {"--operators", "ARB,ASR,ROR"});
}

TEST_CASE("a project without tests, or that does not build, gets no score") {
  const SampleProject project;
  project.copy_from(marked_project("small"));
  std::string remedy;
  SUBCASE("no tests") {
    project.write("CMakeLists.txt", "project(small CXX)\nadd_library(oven src/oven.cpp)\n");
    remedy = "enable_testing()";
  }
  SUBCASE("a compile error") {
    project.write("tests/oven_test.cpp", "#error cold oven\n");
    remedy = "cold oven";
  }
  const Finished finished = run(project.command("test"));
  CHECK(finished.status == 3);
  check_mentions(finished, remedy);
  CHECK(!fs::exists(project.root() / "evomut-out/report.json"));
}

}  // namespace
}  // namespace evomut::testing
