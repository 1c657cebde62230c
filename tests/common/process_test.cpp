#include "common/process.h"

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "common/parallel.h"
#include "tests/support/scratch.h"

using namespace evomut;

namespace {

Command shell(const std::string& script) { return {.words = {"sh", "-c", script}}; }

bool ends_soon(const std::string& pid) {
  for (int attempt = 0; attempt < 500; ++attempt) {
    std::error_code gone;  // A zombie has no executable either.
    (void)fs::read_symlink("/proc/" + std::to_string(std::stoi(pid)) + "/exe", gone);
    if (gone) return true;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return false;
}

}  // namespace

TEST_CASE("a command gets its words, folder, environment and input") {
  const Finished finished =
      run({.words = {"sh", "-c", R"(cat; echo "$PWD $HOME [$1][$2]"; echo oops >&2; exit 7)", "sh",
                     "", "a \"b\""},
           .directory = "/usr",
           .environment = {{"HOME", "h"}},
           .input = "in "});
  CHECK(finished.out == "in /usr h [][a \"b\"]\n");
  CHECK(finished.err == "oops\n");
  CHECK(finished.status == 7);
}

TEST_CASE("large input and output do not block") {
  const std::string text(3'000'000, 'x');
  const Finished finished = run({.words = {"tee", "/dev/stderr"}, .input = text});
  CHECK((finished.out == text && finished.err == text));
}

TEST_CASE("a signal is part of the status") { CHECK(run(shell("kill -9 $$")).status == 137); }

TEST_CASE("what cannot start is named") {
  CHECK_THROWS_WITH(run({.words = {"no-such-program"}}), doctest::Contains("no-such-program"));
  CHECK_THROWS_WITH(run({.words = {"/no/such"}}), doctest::Contains("No such file"));
  CHECK_THROWS_WITH(run({.words = {"true"}, .directory = "/no/dir"}), doctest::Contains("/no/dir"));
}

TEST_CASE("a time-out ends the command's children too") {
  Command command = shell("sleep 60 & echo $!; wait");
  command.seconds = 0.5;
  const Finished finished = run(command);
  CHECK(finished.timed_out);
  CHECK(ends_soon(finished.out));
}

TEST_CASE("a command's children end when its caller is killed") {
  const testing::Scratch scratch;
  const pid_t caller = fork();
  if (caller == 0) {
    Command command = shell("sleep 60 & echo $! > pid; kill -9 $PPID; wait");
    command.directory = scratch.path();
    run(command);
    _exit(0);
  }
  waitpid(caller, nullptr, 0);
  CHECK(ends_soon(read_file(scratch.path() / "pid")));
}

TEST_CASE("no descriptor leaks into another thread's child") {
  const Command list{.words = {"ls", "/proc/self/fd"}};
  const std::string alone = run(list).out;
  parallel_for(60, 6, [&](std::size_t) { CHECK(run(list).out == alone); });
}
