#include <doctest/doctest.h>

#include <algorithm>

#include "common/process.h"
#include "tests/support/sample_project.h"

namespace evomut {
namespace {

using Statuses = std::map<std::string, std::string>;

constexpr const char* source = R"(bool adult(int age) { return age >= 18; }
int twice(int count) { return count + count; }
// evomut: ignore nothing here
void rest();
)";

bool has(const std::string& text, std::string_view part) {
  return text.find(part) != std::string::npos;
}

/// A project whose one test never tries the age of 18, and never calls `twice`.
struct Project {
  testing::SampleProject sample{"my app"};
  fs::path root = sample.root();

  Project() {
    write_file(root / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.20)
      project(age CXX)
      enable_testing()
      add_executable(age_test src/age.cpp tests/age_test.cpp)
      add_test(NAME age COMMAND age_test))");
    write_file(root / "evomut.toml", "operators = ['ROR', 'ARB']\n");
    write_file(root / "src/age.cpp", source);
    write_test("adult(30) && !adult(3)");
  }

  void write_test(const std::string& check) const {
    write_file(root / "tests/age_test.cpp",
               "extern \"C\" int puts(const char*);\nbool adult(int);\nint main() {\n  if (" +
                   check + ") return 0;\n  puts(\"wrong age\");\n  return 1;\n}\n");
  }

  /// Runs a shell command in the project, and requires its exit status.
  Finished shell(const std::string& command, int status = 0) const {
    const Finished finished =
        run({.words = {"sh", "-ec", "PATH=\"$0:$PATH\"; " + command, EVOMUT_BINARY_DIR "/bin"},
             .directory = root,
             .environment = {{"XDG_CACHE_HOME", sample.scratch() / "cache"}}});
    REQUIRE_MESSAGE(finished.status == status, command, "\n", finished.out, finished.err);
    return finished;
  }

  Statuses statuses() const {
    Statuses found;
    for (const testing::Reported& mutant : sample.report()) found[mutant.id] = mutant.status;
    return found;
  }
};

TEST_CASE_FIXTURE(Project, "a survivor is found, shown, debugged and killed") {
  const std::string survivor = "ROR:1:3:src/age.cpp";
  const std::string listed = shell("evomut list").out;
  CHECK(std::ranges::count(listed, '\n') == 9);
  CHECK(has(listed, survivor + "\tsrc/age.cpp:1:"));

  const Finished first = shell("evomut test --fail-under 50", 1);
  CHECK(has(first.out, "warning: survived: replace >= with > [" + survivor + "]"));
  CHECK(has(first.out, "its value never differed: 'age'"));
  CHECK(has(first.out, "no test reaches 4 mutants in twice"));
  CHECK(has(first.out, "Score: 44.4% (4 of 9 mutants noticed)."));
  CHECK(has(first.err, "src/age.cpp:3: warning: this ignore comment covers no mutant"));
  CHECK(statuses().at(survivor) == "Survived");

  const std::string report = read_file(root / "evomut-out/report.json");
  CHECK(shell("rm evomut-out/report.json; evomut report --fail-under 44").out == first.out);
  CHECK(read_file(root / "evomut-out/report.json") == report);

  CHECK(has(shell("evomut show . " + survivor).out, "+bool adult(int age) { return age > 18; }\n"));
  CHECK(has(shell("evomut show ROR:1:1:src/age.cpp --output").out, "wrong age"));
  CHECK(has(shell("evomut show . ROR:2:1:src/age.cpp", 2).err, "locations 1 to 1"));
  CHECK(has(shell("evomut exec . ROR:1:1:src/age.cpp -- ./age_test", 1).out, "wrong age"));

  write_test("adult(18)");
  CHECK(has(first.err, "Product code: src/age.cpp."));
  CHECK_FALSE(has(shell("evomut test --only " + survivor).err, "Product code"));
  CHECK(statuses() == Statuses{{survivor, "Killed"}});
  CHECK(read_file(root / "src/age.cpp") == source);
}

TEST_CASE_FIXTURE(Project, "show follows the last run's flags, and a changed file") {
  shell("evomut list --files 'tests/**' --operators COD");
  CHECK(has(shell("evomut show . COD:1:1:tests/age_test.cpp").out, "+++ b/tests/age_test.cpp"));
  shell("evomut list; sed -i s/18/21/ src/age.cpp");
  CHECK(has(shell("evomut show . ROR:1:3:src/age.cpp").out, "age > 21"));
}

TEST_CASE_FIXTURE(Project, "git never sees the output folder, even before a report") {
  CHECK_FALSE(has(shell("evomut list >&2; git init -q; git status --short").out, "evomut-out"));
}

TEST_CASE_FIXTURE(Project, "a pull request is held to its own lines, and to the time") {
  shell("git init -q; git add .; git -c user.name=a -c user.email=a@a commit -qm first");
  CHECK(has(shell("evomut test --since HEAD --fail-under 100").out, "No mutants"));
  CHECK(statuses().empty());
  CHECK(has(shell("evomut report").out, "No mutants"));

  shell("sed -i s/18/19/ src/age.cpp");
  CHECK(has(shell("evomut test --since HEAD --max-time 1ms").out, "pending"));
  CHECK(statuses().at("ROR:1:1:src/age.cpp") == "Pending");
  CHECK(
      has(shell("evomut test --since HEAD").out, "80.0% (4 of 5 mutants noticed), for the lines"));
}

TEST_CASE_FIXTURE(Project, "merged shards are one run") {
  shell("for k in 1 2; do evomut test --matrix --shard $k/2 --out ../$k; done");
  shell("evomut test --matrix --out ../whole; evomut merge . ../2 ../1; evomut report");
  for (const char* file : {"report.json", "report.sarif", "matrix.csv", "summary.md"}) {
    CHECK(read_file(root / "evomut-out" / file) == read_file(root / "../whole" / file));
  }
  CHECK(has(shell("evomut merge . ../1", 2).err, "missing: shard 2/2"));
  CHECK(has(shell("evomut merge . ../1 ../1 ../2", 2).err, "both hold shard 1/2"));
  CHECK(has(shell("evomut merge . ../1 ../whole", 2).err, "number of shards"));
  shell("evomut test --matrix --shard 2/2 --out ../2 --operators ROR");
  CHECK(has(shell("evomut merge . ../1 ../2", 2).err, "../2 differs from ../1 in its operators"));
}

TEST_CASE_FIXTURE(Project, "a mistake is named before any work is done") {
  const std::map<std::string, std::string> mistakes = {{"test --operator ROR", "--operators"},
                                                       {"test --operators RORR", "ROR"},
                                                       {"test -j0", "--jobs"},
                                                       {"test --shard 3/2", "K/N"},
                                                       {"test --since ''", "empty"},
                                                       {"test --only age.cpp", "--files"},
                                                       {"test -DFAST", "NAME=VALUE"},
                                                       {"test --max-time soon", "--max-time"},
                                                       {"test nowhere", "no project"},
                                                       {"test --out .", "holds the project"},
                                                       {"show . ROR", "no ID"},
                                                       {"report", "no results"}};
  for (const auto& [words, remedy] : mistakes) {
    CHECK_MESSAGE(has(shell("evomut " + words, 2).err, remedy), words);
  }
  CHECK_FALSE(fs::exists(root / "evomut-out"));
}

TEST_CASE_FIXTURE(Project, "bash completes verbs and their options") {
  const auto complete = [&](const std::string& words, int index) {
    return shell("bash -c 'source <(evomut --manual bash); COMP_WORDS=(evomut " + words +
                 "); COMP_CWORD=" + std::to_string(index) + "; _evomut; echo ${COMPREPLY[*]}'")
        .out;
  };
  CHECK(complete("sh", 1) == "show\n");
  CHECK(complete("test --ma", 2) == "--matrix --max-time\n");
}

}  // namespace
}  // namespace evomut
