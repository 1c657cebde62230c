#include "tests/faults/tiny_project.h"

namespace evomut::testing {
namespace {

/// Each `if` guards a calamity, which negating it lets loose.
constexpr std::string_view calamities = R"(#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <unistd.h>
bool calm();
void spin_elsewhere();
void behave() {
  const bool loop = !calm(), sleep = loop, hoard = loop, shout = loop, breed = loop, spin = loop;
  const bool listen = loop, vandal = loop, crash = loop, dawdle = loop, leave = loop;
  if (loop) for (;;) {}
  if (spin) spin_elsewhere();
  if (sleep) pause();
  if (hoard) for (;;) std::memset(std::malloc(1 << 20), 1, 1 << 20);
  if (shout) for (;;) std::puts("more and more and more and more and more and more and more");
  if (breed) for (int i = 0; i < 40; ++i) { const int child = fork(); child ? 0 : pause(); }
  if (breed && calm()) pause();
  if (listen) std::getchar();
  if (vandal) std::system("rm -r data");
  if (crash) std::abort();
  if (leave) std::system("setsid ../build/check wait &");
  for (volatile int i = dawdle ? -1000000 : -2000; i; i = i + 1) {}
}
)";

constexpr std::string_view calm_check = R"(#include <cstdio>
#include <sys/wait.h>
#include <unistd.h>
void behave();
bool calm() { return true; }
void spin_elsewhere() { for (volatile bool ever = true; ever;) {} }
int main(int count, char**) {
  if (count > 1) pause();
  std::puts("starting");
  std::fflush(stdout);
  behave();
  return access("data/needed.txt", R_OK) == 0 ? 0 : 1;
}
)";

void check_calamities(const std::string& namespaces) {
  const TinyProject project(calamities, calm_check,
                            "namespaces = " + namespaces +
                                "\n[limits]\nseconds = 0.4\nmemory_mb = 64\nprocesses = 20\n"
                                "output_mb = 1\nfactor = 2\n");
  project.write("data/needed.txt", "here");
  const auto before = project.files();
  const auto mutants = project.test({"--operators", "COI"});

  CHECK(mentions(with(mutants, "!(loop)").reason, "steps"));
  CHECK(with(mutants, "!(loop)").status == "Timeout");
  CHECK(with(mutants, "!(spin)").status == "Timeout");
  CHECK(with(mutants, "!(sleep)").status == "Timeout");
  CHECK(mentions(with(mutants, "!(hoard)").reason, "memory"));
  CHECK(mentions(with(mutants, "!(shout)").reason, "output"));
  CHECK(with(mutants, "!(breed)").status == "Survived");
  CHECK(with(mutants, "!(listen)").status == "Survived");
  CHECK(with(mutants, "!(vandal)").status == "Killed");
  CHECK(with(mutants, "!(crash)").status == "Killed");
  CHECK(with(mutants, "!(leave)").status == "Survived");
  CHECK(with(mutants, "!(dawdle)").status == "Survived");

  CHECK(project.processes() == 0);
  CHECK(project.files() == before);
  const auto shown = run(project.command("show", {with(mutants, "!(crash)").id, "--output"}));
  CHECK(mentions(shown.out, "starting"));
}

}  // namespace

TEST_CASE("runaway mutants are stopped, and leave nothing behind") {
  SUBCASE("in namespaces") { check_calamities("true"); }
  SUBCASE("in one shared tree") { check_calamities("false"); }
}

TEST_CASE("a mutant that forks without end is stopped") {
  const TinyProject project(R"(#include <unistd.h>
void breed(bool wild) {
  if (wild) for (int i = 0; i < 200; ++i) { fork() > 0 || pause(); usleep(2000); }
})",
                            "void breed(bool);\nint main() { breed(false); }",
                            "[limits]\nprocesses = 20\n");
  const Reported mutant = with(project.test({"--operators", "COI"}), "!(wild)");
  CHECK(mutant.status == "Killed");
  CHECK(mentions(mutant.reason, "20 processes"));
  CHECK(project.processes() == 0);
}

}  // namespace evomut::testing
