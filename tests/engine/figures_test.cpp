#include "gamera_core/experiment/figures.h"

#include <doctest/doctest.h>

#include "gamera_core/experiment/page.h"
#include "tests/engine/scripted.h"

using namespace evomut::gamera;
using doctest::Contains;

namespace {

/// Five mutants, of which 0 and 1 are strong. They take 2, 1, 4, 8 and 0 seconds.
struct Five {
  Course course(std::vector<std::size_t> order, bool hinted = false, const Stop& stop = {}) const {
    Scripted strategy({std::move(order)}, hinted);
    return replayer.course_of(replayer.replay(strategy, stop), strategy);
  }

  Figures figures() const {
    const std::vector<Trials> trials = {
        {"random", {course({2, 3, 4, 0, 1}), course({2, 0, 3, 1})}},
        {"good", {course({0, 1}, true), course({1, 2, 0}, true)}},
        {"short", {course({0, 1}), course({0, 2, 1}, false, {.seconds = 6})}}};
    return {matrix, replayer, trials, {100}, 7};
  }

  Matrix matrix{.subject = {.space = Space({{"A", 5, 1}}), .cases = 2, .probe_seconds = 0.5},
                .results = {{.seconds = 2},
                            {.killers = {1}, .seconds = 1},
                            {.killers = {0}, .seconds = 4},
                            {.killers = {0}, .seconds = 8},
                            {.valid = false}}};
  Replayer replayer{matrix};
};

}  // namespace

TEST_CASE_FIXTURE(Five, "a replay ends with the generation that finds the last strong mutant") {
  Scripted strategy({{0}, {2}, {1, 3}, {4}});
  CHECK(replayer.replay(strategy, {}).size() == 4);
}

TEST_CASE_FIXTURE(Five, "a target is rounded up, and the perfect order takes the quickest first") {
  CHECK(replayer.effort_for(replayer.perfect_course(), 50)->seconds == 1);
  CHECK(replayer.effort_for(replayer.perfect_course(), 51)->seconds == 3);
}

TEST_CASE_FIXTURE(Five, "the files hold the figures, with the probe run, and blanks for a miss") {
  const Figures found = figures();
  CHECK(to_csv(found.subject) == "mutants,valid,strong,cases\n5,4,2,2\n");
  CHECK(to_csv(found.seeds) ==
        "strategy,seed,target,mutants_percent,seconds\n"
        "random,7,100,100.000000,15.000000\nrandom,8,100,80.000000,15.000000\n"
        "good,7,100,40.000000,3.500000\ngood,8,100,60.000000,7.500000\n"
        "short,7,100,40.000000,3.000000\nshort,8,100,,\n");
  CHECK(to_csv(found.summary).c_str() ==
        Contains("good,100,seconds,5.500000,5.500000,3.500000,7.500000,2.828427\n"));
  CHECK(to_csv(found.comparison).c_str() ==
        Contains("random,100,mutants_percent,40.000000,,,\n"
                 "good,100,mutants_percent,40.000000,0.2452781168,1.000000,80.000\n"
                 "short,100,mutants_percent,40.000000,,,\n"));

  const std::string curves = to_csv(found.curves);
  for (const char* row : {"\nrandom,0,0.000,0.000,0.000\n", "\nrandom,39,0.000,0.000,0.000\n",
                          "\nrandom,40,25.000,0.000,50.000\n", "\nperfect,100,100.000,"}) {
    CHECK(curves.c_str() == Contains(row));
  }
  CHECK(found.curves.rows.size() == 1 + 4 * 101);
}

TEST_CASE_FIXTURE(Five, "the printed tables are aligned") {
  CHECK(to_text(figures().readable.at(1)) ==
        "Mutants generated, as % of all, to find a share of the strong\n"
        "  strategy  target   mean  median    min     max     sd     p   A12  gap closed\n"
        "  random      100%  90.00   90.00  80.00  100.00  14.14\n"
        "  good        100%  50.00   50.00  40.00   60.00  14.14  0.25  1.00         80%\n"
        "  short       100%\n"
        "  perfect     100%  40.00\n\n");
}

TEST_CASE_FIXTURE(Five, "the page holds the tables, the settings and the plots' data") {
  const std::string page = experiment_page(figures(), {{"seed", "7"}});
  for (const char* part :
       {"<h2>The subject</h2><table><tr><th>mutants</th>", "<tr><td>5</td><td>4</td>",
        "<tr><td>seed</td><td>7</td></tr>", R"(<pre id="curves-data" hidden="">strategy,)",
        R"(<pre id="seeds-data" hidden="">strategy,)"}) {
    CHECK_MESSAGE(page.find(part) != std::string::npos, std::string(part));
  }
  CHECK(page.find("@VEGA") == std::string::npos);
}
