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

/// Gives the project a test that calls move(), and long after checks the condition. Returns a file
/// that gets a byte for each run that comes so far.
fs::path check_after_move(const TinyProject& project, std::string_view condition) {
  fs::path tally = project.scratch() / "tally";
  project.write("tests/check.cpp", reporting + fmt::format(R"(
extern int level;
void move();
int main() {{
  move();
  check("moves", true);
  usleep(100000);
  check("has its level", {});
  std::fputc('.', std::fopen("{}", "a"));
  return status;
}})",
                                                           condition, tally.string()));
  return tally;
}

TEST_CASE("survivors are confirmed in groups, unless mutants leave something for a later case") {
  bool leaks = false;
  SUBCASE("nothing is left") { leaks = false; }
  SUBCASE("what one leaves, many undo") { leaks = true; }
  std::string code = "int level = 0;\nvoid move() {\n";
  for (int pair = 0; pair < 36; ++pair) code += "  level += 1;\n  level -= 1;\n";
  const TinyProject project(code + "}\n", "", own_cases);
  const fs::path tally = check_after_move(project, leaks ? "level == 0" : "true");
  const std::vector<Reported> mutants = project.test({"--operators", "SDL", "-j", "4"});
  CHECK(std::ranges::count(mutants, leaks ? "Killed" : "Survived", &Reported::status) == 72);
  CHECK((fs::file_size(tally) < 72) == !leaks);
}

TEST_CASE("one mutant that leaves something behind is found, and the others stay in groups") {
  std::string code = "int level = 0, idle = 0;\nvoid move() {\n  level += 1;\n";
  for (int step = 0; step < 143; ++step) code += "  idle += 1;\n";
  const TinyProject project(code + "}\n", "", own_cases);
  const fs::path tally = check_after_move(project, "level == 1");
  const std::vector<Reported> mutants = project.test({"--operators", "SDL", "-j", "4"});
  CHECK(std::ranges::count(mutants, "Killed", &Reported::status) == 1);
  CHECK(std::ranges::count(mutants, "Survived", &Reported::status) == 143);
  CHECK(fs::file_size(tally) < 143);
}

TEST_CASE("once a test is seen to carry state, those that passed it in groups meet it alone") {
  std::string code = "int level = 0;\nvoid both() {\n  level += 1;\n}\nvoid second() {\n";
  for (int step = 0; step < 64; ++step) code += "  level += 1;\n";
  const TinyProject project(code + "}\n", std::string(reporting) + R"(
extern int level;
void both(), second();
int main(int count, char**) {
  both();
  if (count > 1) second();
  check("moves", true);
  usleep(count > 1 ? 250000 : 60000);
  check("is not one short", level != 64);
  return status;
})",
                            own_cases);
  project.write("CMakeLists.txt", read_file(project.root() / "CMakeLists.txt") +
                                      "add_test(NAME second COMMAND check second)\n");
  const std::vector<Reported> mutants = project.test({"--operators", "SDL", "-j", "8"});
  CHECK(std::ranges::count(mutants, "Killed", &Reported::status) == 65);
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

TEST_CASE("a matrix goes on past an endless loop, with less patience") {
  const TinyProject project("int down(int n, int by) { while (n > 0) n = n - by; return n; }\n",
                            R"(#include <gtest/gtest.h>
int down(int, int);
TEST(Down, Endless) { EXPECT_EQ(down(4, 1), 0); }
TEST(Down, AtOnce) { EXPECT_EQ(down(0, 1), 0); }
TEST(Down, EndlessToo) { EXPECT_EQ(down(5, 1), 0); }
TEST(Down, AtOnceToo) { EXPECT_EQ(down(0, 2), 0); }
)");
  project.write("CMakeLists.txt", read_file(project.root() / "CMakeLists.txt") +
                                      "target_link_libraries(check gtest_main gtest)\n");
  const Reported endless = with(project.test({"--operators", "ARB", "--matrix"}), "n * by");
  CHECK(endless.status == "Timeout");
  CHECK(endless.killed_by.size() == 2);
}

TEST_CASE("a source that is rebuilt often gets its outside headers precompiled") {
  std::string code = "#include <cstring>\nenum {";
  for (int number = 0; number < 12; ++number) code += fmt::format("size{0} = {0},\n", number);
  const TinyProject project(
      code + "};\nbool fits(const char* text) { return std::strlen(text) == size3; }\n",
      "bool fits(const char*);\nint main() { return !fits(\"abc\"); }\n");
  const std::vector<Reported> mutants = project.test({"--operators", "CRP"});
  CHECK(std::ranges::count(mutants, "Killed", &Reported::status) == 1);
  CHECK(with(mutants, "size3 = 4").status == "Killed");
  CHECK(std::ranges::any_of(fs::recursive_directory_iterator(project.scratch() / "cache"),
                            [](const fs::path& file) { return file.extension() == ".gch"; }));
}

TEST_CASE("a constant in a header is compiled again only where it is named") {
  const TinyProject project(
      "#include \"sizes.h\"\nchar buffer[used];\nconstexpr int Box::defined;\n",
      R"(#include "../src/sizes.h"

template <class T> struct Sized { char bytes[T::depth]; };
int main() { return sizeof(Sized<Box>) != 30 || later != 41 ; })");
  project.write("src/sizes.h", R"(const int used = 10;
enum { idle = 20 };
struct Box { static constexpr int depth = 30; static constexpr int defined = 60; };
enum { first = 40, later };
enum : char { last = 127 };
)");

  project.write("tests/bystander.cpp", "#include \"../src/sizes.h\"\n");
  const fs::path tally = project.scratch() / "tally";
  project.write("count", "#!/bin/sh\ncase $* in *-c?/*bystander.cpp*) echo >>" + tally.string() +
                             ";; esac\nexec c++ \"$@\"\n");
  fs::permissions(project.root() / "count", fs::perms::owner_all);
  project.write("CMakeLists.txt", read_file(project.root() / "CMakeLists.txt") +
                                      "target_sources(check PRIVATE tests/bystander.cpp)\n");
  const std::vector<Reported> mutants = project.test(
      {"--operators", "CRP", "-D", "CMAKE_CXX_COMPILER=" + (project.root() / "count").string()});
  for (const auto& [text, status] : {std::pair("= 11", "Survived"),
                                     {"= 21", "Survived"},
                                     {"= 31", "Killed"},
                                     {"= 41", "Killed"},

                                     {"= 61", "Survived"},
                                     {"= 128", "CompileError"}}) {
    CAPTURE(text);
    CHECK(with(mutants, text).status == status);
  }
  CHECK(fs::file_size(tally) == 1);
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
