// Each shortcut is taken, and changes no verdict.

#include <fmt/core.h>

#include "tests/faults/tiny_project.h"

namespace evomut::testing {
namespace {

constexpr const char* own_cases = "[tests]\npassed = '^ok (.*)'\nfailed = '^wrong (.*)'\n";
constexpr const char* reporting = R"(#include <cstdio>
#include <unistd.h>
int status = 0;
void check(const char* name, bool good) {
  std::printf("%s %s\n", good ? "ok" : "wrong", name);
  std::fflush(stdout);
  if (!good) status = 1;
}
)";

TEST_CASE("groups confirm survivors, and find what mutants leave for a later case") {
  std::string code =
      "int level = 0;\nvoid rise() { level += 1; }\nvoid sink() { level -= 1; }\nvoid idle(int& n) "
      "{\n";
  for (int line = 0; line < 70; ++line) code += fmt::format("  n = {};\n", line);
  const TinyProject project(code + "}\n", std::string(reporting) + R"(
extern int level;
void rise(), sink(), idle(int&);
int main() {
  int unread = 0;
  rise(), sink(), idle(unread);
  check("moves", true);
  usleep(100000);
  check("is level", level == 0);
  std::fputc('.', std::fopen(TALLY, "a"));
  return status;
})",
                            own_cases);
  const fs::path tally = project.scratch() / "tally";
  project.write("tests/check.cpp", fmt::format("#define TALLY \"{}\"\n{}", tally.string(),
                                               read_file(project.root() / "tests/check.cpp")));
  int killed = 0;
  for (const Reported& mutant : project.test({"--operators", "SDL"})) {
    CAPTURE(mutant.id);
    CHECK(mutant.status == (mutant.line <= 3 ? "Killed" : "Survived"));
    killed += mutant.status == "Killed" ? 1 : 0;
  }
  CHECK(killed == 2);
  CHECK(fs::file_size(tally) < 70);
}

TEST_CASE("an endless loop in a light case does not get the steps of a heavy one") {
  const TinyProject project(
      "int down(int n) { while (n > 0) n = n - 1; return n; }\n"
      "void spin() { for (volatile int i = 0; i < 20000000;) i = i + 1; }  // evomut: ignore\n",
      std::string(reporting) + R"(
int down(int);
void spin();
int main() {
  check("starts", true);
  check("light", down(3) == 0);
  for (int i = 0; i < 2000; ++i) check("nothing", true);
  spin();
  check("heavy", true);
  return status;
})",
      own_cases);
  const std::vector<Reported> mutants = project.test({"--operators", "ARB"});
  CHECK(with(mutants, "n * 1").reason == "went past 10000000 steps in one case");
  CHECK(with(mutants, "n % 1").status == "Survived");
}

TEST_CASE("a table's elements are switched where it is read, unless it is used elsewhere too") {
  const TinyProject project(R"(static const char rates[][2] = {{10, 11}, {12, -13}};
static int shared[] = {20, 21};
int rate(bool row, bool column) { return rates[row][column]; }
int first() { return *shared + shared[false]; }
)",
                            "int rate(bool, bool), first();\n"
                            "int main() { return rate(0, 1) != 11 || rate(1, 1) != -13 || rate(1, "
                            "0) < 12 || first() != 40; }\n");
  const std::vector<Reported> mutants = project.test({"--operators", "CRP,ARU"});
  for (const auto& [text, status] : {std::pair("{11, 11}", "Survived"),
                                     {"{10, 12}", "Killed"},
                                     {"{13, -13}", "Survived"},
                                     {"-14", "Killed"},
                                     {"+13", "Killed"}}) {
    CAPTURE(text);
    CHECK(with(mutants, text).status == status);
    CHECK(!with(mutants, text).rebuilt);
  }
  CHECK(with(mutants, "{21, 21}").status == "Killed");
  CHECK(with(mutants, "{21, 21}").rebuilt);
}

}  // namespace
}  // namespace evomut::testing
