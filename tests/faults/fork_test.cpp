#include "tests/faults/tiny_project.h"

namespace evomut::testing {
namespace {

/// Enough mutants to be worth a leader. The tests ignore the result, so all must survive.
constexpr std::string_view idle_code = R"(int idle(int a, int b) {
  int c = a + b;
  int d = c - a;
  int e = d * b;
  return e + a;
})";

void check_all_survive(const std::string& body) {
  const TinyProject project(idle_code, R"(#include <cstdio>
#include <fcntl.h>
#include <unistd.h>
int idle(int, int);
int main() {)" + body + "}");
  project.write("data.txt", "abc");
  const auto mutants = project.test({"--operators", "ARB", "-j1"});
  REQUIRE(mutants.size() == 16);
  for (const Reported& mutant : mutants) CHECK(mutant.status == "Survived");
}

}  // namespace

TEST_CASE("a forked run differs from a whole one in nothing but the mutant") {
  SUBCASE("the process ID") {
    check_all_survive("const int before = getpid(); idle(7, 3); return getpid() != before;");
  }
  SUBCASE("the position in an open file, and files that earlier forks wrote") {
    check_all_survive(R"(
      char letter; const int file = open("data.txt", O_RDONLY);
      close(open("early", O_CREAT | O_WRONLY, 0600));
      idle(7, 3);
      if (open("late", O_CREAT | O_EXCL | O_WRONLY, 0600) < 0 || unlink("early") != 0) return 1;
      return read(file, &letter, 1) != 1 || letter != 'a';)");
  }
  SUBCASE("a file that is being written") {
    check_all_survive(R"(
      std::FILE* file = std::tmpfile();
      idle(7, 3);
      std::fputs("x", file); std::fseek(file, 0, SEEK_END);
      return std::ftell(file) != 1;)");
  }
}

}  // namespace evomut::testing
