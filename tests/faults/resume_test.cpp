#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>

#include <csignal>
#include <future>

#include "tests/faults/tiny_project.h"

namespace evomut::testing {
namespace {

constexpr std::string_view sums = R"(int sum(int a, int b) { return a + b; }
int gap(int a, int b) { return a - b; }
int area(int a, int b) { return a * b; }
)";

/// Logs each run in the scratch folder. The run that is named in `strike` signals evomut, which is
/// its parent. Its thread keeps it from being forked, so that each line is one run.
constexpr std::string_view logging_check = R"(#include <csignal>
#include <cstdlib>
#include <fstream>
#include <string>
#include <thread>
#include <unistd.h>
int sum(int, int); int gap(int, int); int area(int, int);
int main() {
  std::thread([] {}).join();
  const std::string home = std::getenv("HOME");
  const int results[] = {sum(7, 3), gap(7, 3), area(7, 3)};
  if (results[0] != 10 || results[1] != 4 || results[2] != 21) {
    std::ofstream(home + "/log", std::ios::app) << "x";
    long run = 0, signal = 0;
    std::ifstream(home + "/strike") >> run >> signal;
    if (std::ifstream(home + "/log", std::ios::ate).tellg() == run) { kill(getppid(), signal); pause(); }
  }
  int wanted = 0;
  std::ifstream("expected.txt") >> wanted;
  return results[0] != wanted || results[1] != 4;
})";

class Logged : public TinyProject {
 public:
  explicit Logged(const std::string& settings = "")
      : TinyProject(sums, logging_check, "operators = ['ARB']\njobs = 1\n" + settings) {
    write("expected.txt", "10");
    write_file(scratch() / "log", "");
  }
  std::size_t runs() const { return read_file(scratch() / "log").size(); }
};

int killed(const std::vector<Reported>& mutants) {
  return static_cast<int>(std::ranges::count(mutants, "Killed", &Reported::status));
}

void check_resumes(int signal, int status, const std::string& settings) {
  const Logged project(settings);
  write_file(project.scratch() / "strike", fmt::format("6 {}", signal));
  CHECK(run(project.command("test")).status == status);
  const auto mutants = project.test();
  CHECK(mutants.size() == 12);
  CHECK(killed(mutants) == 8);
  CHECK(project.runs() == 13);
  CHECK(project.processes() == 0);
}

}  // namespace

TEST_CASE("an interrupted run goes on where it was") {
  SUBCASE("Ctrl-C") { check_resumes(SIGINT, 130, ""); }
  SUBCASE("kill -9") { check_resumes(SIGKILL, 137, ""); }
  SUBCASE("kill -9 in a shared tree") { check_resumes(SIGKILL, 137, "namespaces = false"); }
}

TEST_CASE("verdicts are reused exactly while nothing that they depend on changes") {
  const Logged project;
  auto other = std::async(std::launch::async, [&] { return run(project.command("test")); });
  CHECK(run(project.command("test")).status == 0);
  CHECK(other.get().status == 0);
  CHECK(project.runs() == 12);

  project.write("original.xml", "<saved/>");
  CHECK(killed(project.test()) == 8);
  CHECK(project.runs() == 12);

  project.write("expected.txt", "10\n");
  project.test();
  CHECK(project.runs() == 24);

  std::string stricter(logging_check);
  project.write("tests/check.cpp", stricter.insert(stricter.rfind(';'), " || results[2] != 21"));
  CHECK(killed(project.test()) == 12);

  const fs::path store = project.root() / "evomut-out/store.sqlite";
  SQLite::Database(store, SQLite::OPEN_READWRITE).exec("PRAGMA user_version = 99");
  const Finished newer = run(project.command("test"));
  CHECK(newer.status == 4);
  CHECK(mentions(newer.err, "newer evomut"));

  write_file(store, std::string(5000, 'x'));
  const Finished damaged = run(project.command("test"));
  CHECK(damaged.status == 4);
  CHECK(mentions(damaged.err, "is damaged"));
}

TEST_CASE("a source that is edited during a run is named, and the next run uses it") {
  const TinyProject project("int sum(int a, int b) { return a + b; }\n", R"(#include <cstdlib>
#include <fstream>
#include <string>
int sum(int, int);
int main() {
  const std::string file = std::getenv("HOME") + std::string("/project/src/code.cpp");
  if (sum(2, 2) == 0) std::ofstream(file) << "int sum(int a, int b) { return a * b; }\n";
  return sum(2, 2) != 4;
})");
  const Finished first = run(project.command("test", {"--operators", "ARB"}));
  CHECK(mentions(first.err, "src/code.cpp was edited during the run"));
  CHECK(with(project.report(), "a * b").status == "Survived");
  CHECK(with(project.test({"--operators", "ARB"}), "a + b").status == "Survived");
}

TEST_CASE("a full disk stops a run, and kills no mutant") {
  // One mutant fills the cache's disk, where the test must write to pass.
  const TinyProject project(sums, R"(#include <cstdlib>
#include <fstream>
int sum(int, int); int gap(int, int); int area(int, int);
int main() {
  if (sum(7, 3) + gap(7, 3) + area(7, 3) == 24) {
    std::system("cd; test -e once || { touch once; cat /dev/zero > cache/filler; }");
  }
  return !(std::ofstream("note") << "passed" << std::flush);
})");
  Command call = project.command("test", {"--operators", "ARB"});
  call.words.insert(call.words.begin(), {"unshare", "--map-root-user", "--mount", "sh", "-c", R"(
    mkdir cache && mount -t tmpfs -o size=32m tmpfs cache || exit
    "$@"; echo "first: $?"; rm cache/filler; "$@")",
                                         "sh"});
  const Finished finished = run(call);
  CHECK(mentions(finished.out, "first: 4"));
  CHECK_MESSAGE(mentions(finished.err, "is full"), finished.err);
  REQUIRE(finished.status == 0);
  CHECK(killed(project.report()) == 0);
}

TEST_CASE("the cache drops the projects that were used least recently") {
  const TinyProject project("int one() { return 1; }", "int main() {}");
  const auto projects = [&] {
    return std::ranges::count_if(fs::directory_iterator(project.scratch() / "cache/evomut"),
                                 [](const auto& entry) { return entry.is_directory(); });
  };
  project.test();
  project.test({"-DOTHER=1"});
  CHECK(projects() == 2);
  Command bounded = project.command("test", {"-DOTHER=2"});
  bounded.environment["EVOMUT_CACHE_MB"] = "0";
  CHECK(run(bounded).status == 0);
  CHECK(projects() == 1);
}

}  // namespace evomut::testing
