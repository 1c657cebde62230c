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
        .words = {kEngine, verb, "--out", "o ut", "--backend", backend},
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

  void extend() { backend = "'" + backend + "' --extended"; }

  testing::Scratch scratch;
  std::string backend = kMock;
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
  CHECK(timed.err.find("no result") == std::string::npos);
  CHECK(fs::exists(scratch.path() / "o ut/journal.csv"));
  CHECK(call("run", {"--stop-time=1ms", "another"}).err.c_str() == Contains("gave no result"));
}

TEST_CASE_FIXTURE(Engine, "a faulty back end is named, and the history is kept") {
  const std::map<std::string, std::string> faults = {{"comparefull:crash", "crashed: `"},
                                                     {"comparefull:2", "failed: `"},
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
    CHECK(finished.err.c_str() == Contains("The history so far is in o ut/history.csv"));
    CHECK(rows() == 6);
  }
  CHECK(call("run", {}, "apply:crash").err.c_str() == Contains("status 137:\nlast words\nThe"));
  for (const std::string fault : {"analyze:nonsense", "run:nonsense", "apply:silence"}) {
    fs::remove_all(scratch.path() / "o ut");
    const Finished finished = call("run", {}, fault);
    CHECK(finished.status == 4);
    CHECK(finished.err.c_str() == Contains(fault.substr(0, fault.find(':')).c_str()));
  }
}

TEST_CASE_FIXTURE(Engine, "what a back end says of the project keeps its exit status") {
  CHECK(call("run", {}, "analyze:2").status == 2);
  CHECK(call("run", {}, "run:3").status == 3);
  CHECK(call("run", {}, "run:1").status == 4);
}

TEST_CASE_FIXTURE(Engine, "a search records its options, and passes each warning on once") {
  const Finished finished =
      call("run",
           {"p", "--strategy=GAMERA", "--seed=0", "--population=4", "--new=25", "--mutation=40",
            "--crossover=60", "--fixed-attribute", "--step=1", "--fitness=inverse", "--no-hints",
            "--stop-mutants=5%", "--stop-generations=1", "--stop-stagnation=1", "--stop-time=1m"});
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  CHECK(file("search.csv").c_str() ==
        Contains("crossover,60%\nfitness,inverse\nfixed-attribute,true\nmutation,40%\nnew,25%\n"
                 "no-hints,true\nno-learning,false\npopulation,4\nprogram,p\nseed,0\nstep,1\n"
                 "stop-generations,1\nstop-mutants,5%\nstop-stagnation,1\nstop-time,60s\n"
                 "strategy,gamera\nsuite,p\nversion,"));
  CHECK(finished.err.find("a mock") != std::string::npos);
  CHECK(finished.err.find("a mock") == finished.err.rfind("a mock"));
  CHECK(finished.err.c_str() == Contains("gives no hints"));
  CHECK_FALSE(fs::exists(scratch.path() / "o ut/journal.csv"));
  CHECK_FALSE(fs::exists(scratch.path() / "o ut/.evomut-calls"));

  call("run", {"--crossover=25", "--stop-mutants=1"});
  CHECK(file("search.csv").c_str() == Contains("mutation,75%"));
}

TEST_CASE_FIXTURE(Engine,
                  "with hints, a search against the clock leaves costly mutants for later") {
  extend();
  call("run", {"--stop-mutants", "20"});
  CHECK(file("history.csv").c_str() == Contains(",ISV,"));
  call("run", {"--stop-mutants", "20", "--stop-time", "10m"});
  CHECK(rows() == 20);
  CHECK(file("history.csv").find(",ISV,") == std::string::npos);
}

TEST_CASE_FIXTURE(Engine, "an experiment takes a back end's own times, and lists of choices") {
  extend();
  const Finished finished =
      call("experiment", {"--seeds=1", "--targets=100, 50 ,100", "--strategies=random"});
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  CHECK(calls("comparefull") == 2);  // One asks for help.
  CHECK(finished.out.c_str() == Contains("Test time"));
  CHECK(file("comparison.csv").c_str() ==
        Contains("random,100,seconds,3.250000,,,\nrandom,50,seconds,1.750000,,,\n"));
  CHECK(file("experiment.csv").c_str() ==
        Contains("strategies,random\nsuite,.\ntargets,\"100,50\""));
  CHECK(file("report.html").starts_with("<!DOCTYPE html>"));
}

TEST_CASE_FIXTURE(Engine,
                  "an experiment from a folder records its origin, and needs a strong mutant") {
  const auto replay = [&](const std::string& cells) {
    scratch.write(
        "m/mutants.csv",
        "id,operator,location,attribute,file,status,differing,line,column,function,"
        "change,known,seconds,probed,reaching,cost\nx,SDL,1,1,a,Killed,1,1,1,f,c,,2,1,1,1\n");
    scratch.write("m/matrix.csv", "id,case1,case2\nx," + cells + "\n");
    scratch.write("m/run.csv", "key,value\nprobe_seconds,0.5\nseed,3\n");
    return call("experiment", {"--from=m", "--strategy=guided"});
  };
  CHECK(replay("fail,timeout").err.c_str() == Contains("none of the 1 mutants is strong"));
  CHECK(replay("fail,pass").status == 0);
  CHECK(calls("analyze") == 0);
  CHECK(file("summary.csv").c_str() == Contains("guided,75,seconds,2.500000,"));
  CHECK(file("experiment.csv").c_str() ==
        Contains("from,m\nmatrix.probe_seconds,0.5\nmatrix.seed,3\n"));
  CHECK(file("experiment.csv").find("backend") == std::string::npos);

  scratch.write("o ut/report.json", "");
  CHECK(replay("fail,pass").err.c_str() == Contains("holds the reports of `evomut test`"));
}

TEST_CASE_FIXTURE(Engine, "an interrupted search goes on, and pays for no result twice") {
  const Words options = {"--strategy", "gamera", "--stop-mutants", "20"};
  call("run", options);
  const std::string undisturbed = file("history.csv");

  CHECK(call("run", options, "comparefull:interrupt", 3).status == 130);
  const long done = rows();
  REQUIRE(done > 0);
  const Finished resumed = call("run", options);
  CHECK(resumed.status == 0);
  CHECK(resumed.err.c_str() == Contains(("going on with " + std::to_string(done)).c_str()));
  CHECK(calls("apply") == 20 - done);
  CHECK(file("history.csv") == undisturbed);
}

TEST_CASE_FIXTURE(Engine, "an experiment replays the very search that run makes") {
  const Finished finished = call("experiment", {"--seed", "7", "--seeds", "5"});
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
  CHECK(calls("apply") == 60);
  CHECK_FALSE(fs::exists(scratch.path() / "o ut/journal.csv"));
  CHECK(file("seeds.csv").find(",0.000000\n") == std::string::npos);  // Timed from outside.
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
        Words{"--mutation", "50", "--crossover", "70"},
        Words{"--mutation", "20", "--crossover", "70"}, Words{"--sed", "1"},
        Words{"--stop-mutants=0"}, Words{"--step=0"}, Words{"--out=log"}, Words{"--backend= "}}) {
    CHECK(call("run", options).status == 2);
    CHECK(calls("analyze") == 0);
  }
  for (const char* option : {"--targets=0", "--targets= ", "--seeds=0", "--strategies=random,x"}) {
    CHECK(call("experiment", {option}).status == 2);
  }
  CHECK(call("experiment", {"--from", "nowhere"}).err.c_str() == Contains("nowhere/mutants.csv"));
}
