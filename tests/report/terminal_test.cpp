#include "mutator/report/terminal.h"

#include <doctest/doctest.h>

#include "mutator/report/wording.h"
#include "tests/report/sample.h"

namespace evomut {
namespace {

struct Printed {
  Findings findings = testing::sample_findings();
  Report report{findings, {.matrix = true}, "/"};

  Warnings warnings(Terminal terminal = {}) const {
    const std::vector<const Mutant*> mutants = mutants_of(findings);
    Warnings made(std::move(terminal), report.sources, mutants);
    made.name_cases(report.cases);
    return made;
  }
};

TEST_CASE_FIXTURE(Printed, "the survivors of a line are one warning, once its last verdict is in") {
  Warnings printer = warnings();
  for (const int index : {5, 4, 6}) CHECK(printer.add(findings.mutants[index]).empty());
  CHECK(printer.add(findings.mutants[7]) ==
        R"(src/déjà vu.cpp:3:20: warning: survived: replace < with <= [ROR:1:1:src/déjà vu.cpp]
     3 | /* 🙂 */ return a < b;
       |                 ^~~~~
       = reached by 2 cases; its value differed, unnoticed, in 1: '=1+1,"x"'
src/déjà vu.cpp:3:20: note: also survived: replace < with != [ROR:1:2:src/déjà vu.cpp]
       = reached by 2 cases, but its value never differed: 'orders', '=1+1,"x"'
)");
  CHECK(printer.finish().empty());
}

TEST_CASE_FIXTURE(Printed, "a verdict that comes again is printed only if it has changed") {
  Warnings printer = warnings();
  for (const int index : {4, 5, 6, 7}) printer.add(findings.mutants[index]);
  CHECK(printer.add(findings.mutants[4]).empty());
  findings.mutants[6].verdict = {Status::survived};
  CHECK(printer.add(findings.mutants[6]).find("[ROR:1:3:") != std::string::npos);
}

TEST_CASE_FIXTURE(Printed, "an unreached function is one warning") {
  Warnings printer = warnings({.root = "app"});
  for (const int index : {0, 1, 2, 3}) CHECK(printer.add(findings.mutants[index]).empty());
  CHECK(printer.finish() ==
        "app/src/déjà vu.cpp:6:10: warning: no test reaches 2 mutants in unused, such as: "
        "replace + with - [ARB:1:1:src/déjà vu.cpp]\n");
}

TEST_CASE_FIXTURE(Printed, "a survivor is not lost when the rest of its line stays pending") {
  Warnings printer = warnings({.colour = true});
  CHECK(printer.add(findings.mutants[4]).empty());
  const std::string text = printer.finish();
  CHECK(text.find("[ROR:1:1:") != std::string::npos);
  CHECK(text.starts_with("\x1b["));
}

TEST_CASE_FIXTURE(Printed, "the summary says what the score leaves out") {
  CHECK(terminal_summary(report) == R"(
file              mutants    killed   timeout  survived unreached     score
src/déjà vu.cpp         8         1         1         2         2     33.3%

Score: 33.3% (2 of 6 mutants noticed); 1 pending, because the run ended early. The same command goes on from here.
1 of 8 had a build of their own; 1 ignored, as equivalent or by a comment.
)");
}

TEST_CASE_FIXTURE(Printed, "a whole matrix names the cases that add nothing") {
  findings.mutants[2].verdict.status = Status::no_coverage;
  const std::vector<std::string> sentences = conclusions(Report(findings, {.matrix = true}, "/"));
  REQUIRE(sentences.size() == 4);
  CHECK(sentences[2] == "Cases that kill nothing (1 of 3): '<img src=x onerror=hacked=1>'.");
  CHECK(sentences[3] == "Cases that kill nothing of their own (1 of 3): '=1+1,\"x\"'.");
}

TEST_CASE_FIXTURE(Printed, "a search has no score") {
  CHECK(terminal_summary(Report(findings, {.biased = true}, "/")).find('%') == std::string::npos);
}

TEST_CASE("a score is rounded down") {
  Score score;
  CHECK(score.text() == "-");
  score.add({Status::survived});
  for (int count = 0; count < 9999; ++count) score.add({Status::killed});
  CHECK(score.text() == "99.9%");
}

TEST_CASE("no text can steer the terminal") {
  CHECK(printable("a\x1b[2J\n\x9b\xE9") == "a [2J  é");
}

}  // namespace
}  // namespace evomut
