#include <doctest/doctest.h>

#include "common/process.h"
#include "tests/support/scratch.h"

using namespace evomut;
using doctest::Contains;

namespace {

/// Two files, one of them in Latin-1 with CRLF, and three cases, one with a control character.
struct Project {
  Project() {
    write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.16)
project(tiny CXX)
enable_testing()
add_executable(check tests/check.cpp src/a.cpp "src/b b.cpp")
add_test(NAME check COMMAND check)
)");
    write("evomut.toml", R"(operators = ["ROR", "ARB", "SDL"]
[tests]
passed = '^ok (.*)$'
failed = '^bad (.*)$'
)");
    write("src/a.cpp",
          "bool small(int n) { return n < 3; }\n"
          "double half(double x) { return x / 2; }\n");
    write("src/b b.cpp",
          "void log(const char*) {}\r\n"
          "bool zero(int n) {\r\n  log(\r\n\"caf\xe9\");\r\n  return n == 0;\r\n}\r\n");
    write("tests/check.cpp", R"(#include <cstdio>
bool small(int), zero(int);
double half(double);
int failures = 0;
void check(const char* name, bool good) {
  std::printf("%s %s\n", good ? "ok" : "bad", name);
  failures += !good;
}
int main() {
  check("small <&>", small(1) && !small(9));
  check("half \x01\xe9", half(8) == 4);
  check("zero", zero(0) && !zero(1) && small(2));
  return failures;
}
)");
    out("evomut-adapter run . . > original.xml");
  }

  void write(const std::string& name, std::string_view text) const {
    scratch.write("project/" + name, text);
  }

  /// Runs a script in the project. `valid NAME` holds its stdin to a schema.
  Finished sh(const std::string& script) const {
    const std::string prelude = R"(set -eo pipefail; PATH="$BIN:$PATH"
      valid() { xmllint --noout --schema "$SCHEMAS/$1.xsd" -; }
    )";
    return run({.words = {"bash", "-c", prelude + script},
                .directory = scratch.path() / "project",
                .environment = {{"BIN", EVOMUT_BINARY_DIR "/bin"},
                                {"SCHEMAS", EVOMUT_SOURCE_DIR "/schemas"},
                                {"XDG_CACHE_HOME", scratch.path() / "cache"}}});
  }

  doctest::String out(const std::string& script) const {
    const Finished finished = sh(script);
    REQUIRE_MESSAGE(finished.status == 0, script, "\n", finished.out, finished.err);
    return finished.out.c_str();
  }

  doctest::String refusal(const std::string& script) const {
    const Finished finished = sh(script);
    CHECK_MESSAGE(finished.status == 2, script, "\n", finished.err);
    return finished.err.c_str();
  }

  testing::Scratch scratch;
};

/// Built once, since that is most of the time.
const Project& project() {
  static const Project shared;
  return shared;
}

}  // namespace

TEST_CASE("analyze has a line for every operator, with the locations of all files") {
  const auto lines = project().out("evomut-adapter analyze .");
  CHECK(lines == Contains("\nROR 2 5\n"));
  CHECK(lines == Contains("\nCRP 0 1\n"));
  CHECK(project().out("evomut-adapter apply . ror 2 1") ==
        project().out("evomut apply . ROR 1 1 'src/b b.cpp'"));
  CHECK(project().out(
            "evomut-adapter apply . $(evomut-adapter analyze . | grep -n ROR | cut -d: -f1) 2 1") ==
        project().out("evomut-adapter apply . ROR 2 1"));
}

TEST_CASE("comparefull, compare and a pipeline through compareout agree") {
  project().out(R"(evomut-adapter apply . ROR 1 2 > greater.xml
                   evomut-adapter apply . ROR 1 1 > alive.xml
                   evomut-adapter apply . ARB 1 4 > invalid.xml
                   evomut-adapter normalize . > same.xml)");
  const std::string files =
      " . . original.xml greater.xml alive.xml invalid.xml same.xml greater.xml";
  CHECK(
      project().out("evomut-adapter compare" + files) ==
      "greater.xml 1 0 0\nalive.xml 0 0 0\ninvalid.xml 2 2 2\nsame.xml 0 0 0\ngreater.xml 1 0 0\n");
  CHECK(
      project().out("evomut-adapter comparefull" + files) ==
      "greater.xml 1 0 1\nalive.xml 0 0 0\ninvalid.xml 2 2 2\nsame.xml 0 0 0\ngreater.xml 1 0 1\n");
  const std::string rest = " | evomut-adapter run . - | evomut-adapter compareout original.xml -";
  CHECK(project().out("evomut-adapter apply . ROR 1 2" + rest) == "- 1 0 1\n");
  CHECK(project().out("cat invalid.xml" + rest) == "- 2 2 2\n");
  CHECK(
      project().out("evomut-adapter apply . SDL 1 1 | evomut-adapter compare . . original.xml -") ==
      "- 0 0 0\n");
}

TEST_CASE("a mutant that was edited by hand is judged by its edits") {
  CHECK(project().out(R"(evomut-adapter apply . ROR 1 1 | sed '/<edit/s/&lt;=/+ 1 \&lt;/' > own.xml
                         evomut-adapter comparefull . . original.xml own.xml)") ==
        "own.xml 0 0 1\n");
}

TEST_CASE("every document is valid against its schema") {
  project().out(R"(
    evomut analyze . | valid analysis
    evomut normalize . | valid mutant
    evomut hints . . | valid hints
    evomut run . . | tee four.xml | valid results
    valid bpelunit < original.xml
    for fields in "SDL 1 1" "ROR 1 2" "ARB 1 4"; do
      evomut-adapter apply . $fields | tee m.xml | valid mutant
      evomut-adapter run . m.xml | valid bpelunit
      evomut run . m.xml | tee other.xml | valid results
      evomut compareout four.xml other.xml | valid comparison
    done
    evomut compare . . four.xml m.xml | valid comparison
    evomut comparefull . . four.xml m.xml | valid comparison
    mkdir ../four && cd ../four && evomut applyall ../project | valid written)");
}

TEST_CASE("applyall writes what apply prints, and hints has a row for each") {
  project().out(R"(mkdir ../all && cd ../all
    evomut-adapter applyall ../project > ../names
    ls | diff - ../names
    test $(wc -l < ../names) = 15
    evomut-adapter apply ../project ROR 2 3 | cmp - m37-02-03.xml
    test $(evomut-adapter hints ../project ../project | wc -l) = 16)");
  CHECK(project().out("evomut-adapter hints . .") == Contains("\nROR,1,2,src/a.cpp,1,"));
}

TEST_CASE("what does not exist is refused, with what does") {
  CHECK(project().refusal("evomut-adapter apply . ROR 3 1") == Contains("locations 1 to 2"));
  CHECK(project().refusal("evomut-adapter apply . ROR 1 0") == Contains("attributes 1 to 5"));
  CHECK(project().refusal("evomut-adapter apply . RORR 1 1") == Contains("such as ROR"));
  CHECK(project().refusal("evomut apply . ROR 2 1 src/a.cpp") == Contains("locations 1 to 1"));
  CHECK(project().refusal("evomut apply . ROR 1 1 a.cpp") == Contains("src/a.cpp"));
  CHECK(project().refusal("evomut-adapter run . - < /dev/null") == Contains("it is empty"));
  CHECK(project().refusal("evomut-adapter compareout original.xml gone.xml") ==
        Contains("gone.xml"));
  CHECK(project().refusal(R"(sed 's/>zero</>one</' original.xml > renamed.xml
                             evomut-adapter compareout original.xml renamed.xml)") ==
        Contains("original.xml and renamed.xml have different test cases"));
}

TEST_CASE("a search names the strong mutants, and is the one that either experiment replays") {
  const auto found = project().out("evomut-gamera run --strategy gamera --population 8");
  CHECK(found ==
        Contains("src/a.cpp:1:30: warning: survived: replace < with <= [ROR:1:1:src/a.cpp]"));
  CHECK(project().out("evomut report") == Contains("src/a.cpp:1:30"));
  project().out(R"(
    evomut-gamera experiment --seeds 2 --out ../live
    evomut test --matrix --out ../matrix
    evomut-gamera experiment --seeds 2 --from ../matrix --out ../replayed
    diff -r -x '*.html' -x '.*' -x summary.csv -x seeds.csv -x comparison.csv -x experiment.csv ../live ../replayed
    evomut-gamera run --stop-mutants $(($(wc -l < ../live/history-guided.csv) - 1))
    diff evomut-out/search/history.csv ../live/history-guided.csv)");
}

TEST_CASE("after an edit, an old mutant is refused by file, and apply follows the new source") {
  const Project edited;
  edited.out(R"(evomut-adapter apply . ROR 1 1 > old.xml
                echo 'bool big(int n) { return n > 9; }' >> src/a.cpp
                evomut-adapter apply . ROR 1 1 > new.xml)");
  CHECK(edited.out("evomut-adapter apply . ROR 2 1") == Contains("replace &gt; with"));
  CHECK(edited.refusal("evomut-adapter run . old.xml") ==
        Contains("old.xml no longer fits src/a.cpp"));
  CHECK(edited.out("evomut-adapter compare . . original.xml new.xml") == "new.xml 0 0 0\n");
}
