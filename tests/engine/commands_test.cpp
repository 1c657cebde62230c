#include <doctest/doctest.h>
#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "common/process.h"
#include "tests/support/scratch.h"

using namespace evomut;
using doctest::Contains;
using Words = std::vector<std::string>;

namespace {

constexpr const char* kEngine = EVOMUT_BINARY_DIR "/bin/evomut-gamera";
constexpr const char* kMock = EVOMUT_SOURCE_DIR "/tests/engine/mock-backend";

/// evomut-gamera on the mock back end.
struct Engine {
  Finished call(const std::string& verb, const Words& options, const std::string& fault = "",
                int from = 1) const {
    Command command{
        .words = {kEngine, verb, "--out", "o ut", "--backend", kMock},
        .directory = scratch.path(),
        .environment = {{"LOG", "log"}, {"FAULT", fault}, {"FROM", std::to_string(from)}}};
    command.words.insert(command.words.end(), options.begin(), options.end());
    scratch.write("log", "");
    return run(command);
  }

  std::string file(const std::string& name) const {
    return read_file(scratch.path() / "o ut" / name);
  }
  long rows() const { return std::ranges::count(file("history.csv"), '\n') - 1; }

  int calls(const std::string& verb) const {
    std::istringstream log(read_file(scratch.path() / "log"));
    int count = 0;
    for (std::string line; std::getline(log, line);) count += line.starts_with(verb + " ") ? 1 : 0;
    return count;
  }

  testing::Scratch scratch;
};

}  // namespace

TEST_CASE_FIXTURE(Engine, "each strategy generates every mutant once, and finds the strong") {
  for (const char* strategy : {"gamera", "random", "guided"}) {
    CAPTURE(strategy);
    const Finished finished = call("run", {"--strategy", strategy, "--population", "20"});
    REQUIRE_MESSAGE(finished.status == 0, finished.err);
    CHECK(finished.out.c_str() == Contains("ERR 2 3: survived\n"));
    CHECK(finished.out.c_str() == Contains("ISV 1 1: killed by case 3 alone\n"));
    CHECK(finished.out.c_str() == Contains("Found 13 strong mutants: 12 alive"));
    CHECK(file("history.csv").starts_with("generation,operator,location,attribute,status"));
    CHECK(file("history.csv").c_str() == Contains(",ERR,4,5,invalid,"));
    CHECK(rows() == 60);
    CHECK(calls("apply") == 60);
  }
}

TEST_CASE_FIXTURE(Engine, "each stop condition ends the search") {
  call("run", {"--strategy", "gamera", "--stop-mutants", "31%"});
  CHECK(rows() == 19);
  call("run", {"--strategy", "random", "--stop-generations", "2", "--stop-mutants", "50"});
  CHECK(rows() == 6);
  CHECK(calls("comparefull") == 2);
  CHECK(call("run", {"--stop-stagnation", "1"}).out.c_str() ==
        Contains("--stop-stagnation is met"));

  const Finished timed = call("run", {"--stop-time", "2s"}, "comparefull:hang", 2);
  CHECK(timed.status == 0);
  CHECK(timed.out.c_str() == Contains("not the project's score"));
  CHECK(rows() == 3);
}

TEST_CASE_FIXTURE(Engine, "a faulty back end is named, and the history is kept") {
  const std::map<std::string, std::string> faults = {{"comparefull:crash", "last words"},
                                                     {"comparefull:hang", "--backend-timeout"},
                                                     {"comparefull:nonsense", "lorem ipsum"},
                                                     {"comparefull:silence", "3 lines"}};
  for (const auto& fault : faults) {
    CAPTURE(fault.first);
    fs::remove_all(scratch.path() / "o ut");
    const Finished finished =
        call("run", {"--strategy", "random", "--backend-timeout", "2s"}, fault.first, 3);
    CHECK(finished.status == 4);
    CHECK(finished.err.c_str() == Contains(fault.second.c_str()));
    CHECK(rows() == 6);
  }
  for (const std::string fault : {"analyze:nonsense", "run:nonsense", "apply:silence"}) {
    fs::remove_all(scratch.path() / "o ut");
    const Finished finished = call("run", {}, fault);
    CHECK(finished.status == 4);
    CHECK(finished.err.c_str() == Contains(fault.substr(0, fault.find(':')).c_str()));
  }
}

TEST_CASE_FIXTURE(Engine, "an interrupted search goes on, and pays for no result twice") {
  const Words options = {"--strategy", "gamera", "--stop-mutants", "20"};
  call("run", options);
  const std::string undisturbed = file("history.csv");

  CHECK(call("run", options, "comparefull:interrupt", 3).status == 130);
  const long done = rows();
  REQUIRE(done > 0);
  CHECK(call("run", options).status == 0);
  CHECK(calls("apply") == 20 - done);
  CHECK(file("history.csv") == undisturbed);
}

TEST_CASE_FIXTURE(Engine, "an experiment replays the very search that run makes") {
  const Finished finished = call("experiment", {"--seed", "7", "--seeds", "5"});
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  CHECK(calls("apply") == 60);
  CHECK(file("subject.csv") == "mutants,valid,strong,cases\n60,50,13,3\n");
  CHECK(file("summary.csv").starts_with("strategy,target,measure,mean,median,min,max,sd\n"));
  CHECK(std::ranges::count(file("summary.csv"), '\n') == 1 + 3 * 2 * 2);
  CHECK(file("experiment.csv").c_str() == Contains("seed,7\nseeds,5\n"));

  for (const std::string strategy : {"gamera", "random", "guided"}) {
    const std::string replayed = file("history-" + strategy + ".csv");
    const auto length = std::ranges::count(replayed, '\n') - 1;
    call("run", {"--strategy", strategy, "--seed", "7", "--stop-mutants", std::to_string(length)});
    CHECK(file("history.csv") == replayed);
  }
}

TEST_CASE_FIXTURE(Engine,
                  "a browser draws the report's plots, and shows a project's name as text") {
  REQUIRE(call("experiment", {"--seeds", "3", "<b>x</script>"}).status == 0);
  Command browser{
      .words = {"chromium", "--headless", "--disable-gpu", "--no-first-run",
                "--disable-background-networking", "--disable-component-update",
                "--user-data-dir=profile", "--dump-dom", scratch.path() / "o ut/report.html"},
      .directory = scratch.path(),
      .seconds = 120};
  if (geteuid() == 0) browser.words.emplace_back("--no-sandbox");
  const std::string page = run(browser).out;
  const std::string body = page.substr(0, page.find("<script>"));
  for (const char* part :
       {"line mark", "aria-roledescription=\"box\"", "<td>&lt;b&gt;x&lt;/script&gt;</td>"}) {
    CHECK_MESSAGE(body.find(part) != std::string::npos, std::string(part));
  }
}

TEST_CASE_FIXTURE(Engine, "bad usage is refused before the back end is called") {
  for (const Words& options :
       {Words{"--strategy", "gamerra"}, Words{"--stop-mutants", "0%"},
        Words{"--mutation", "50", "--crossover", "70"}, Words{"--sed", "1"}}) {
    CHECK(call("run", options).status == 2);
    CHECK(calls("analyze") == 0);
  }
  CHECK(call("experiment", {"--from", "nowhere"}).err.c_str() == Contains("nowhere/mutants.csv"));
}
