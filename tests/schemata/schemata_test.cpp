#include <doctest/doctest.h>

#include <algorithm>

#include "common/process.h"
#include "mutator/runtime/page.h"
#include "mutator/runtime/source.h"
#include "mutator/schemata/conditionals.h"
#include "mutator/schemata/diagnostics.h"
#include "mutator/schemata/render.h"
#include "tests/support/scratch.h"

namespace evomut {
namespace {

Span span_of(std::string_view source, std::string_view part) {
  const auto begin = static_cast<std::uint32_t>(source.find(part));
  return {begin, begin + static_cast<std::uint32_t>(part.size())};
}

Mutant replacing(std::string_view source, std::string_view old, const std::string& text,
                 Site site) {
  return {.edits = {{"code", span_of(source, old), text}}, .site = site};
}

struct Compiled {
  Finished finished;
  Instrumented instrumented;
};

Compiled compile(std::string_view source, const std::vector<const Mutant*>& mutants,
                 std::vector<std::string> words) {
  const testing::Scratch scratch;
  scratch.write("runtime.h", runtime_source(false));
  Instrumented instrumented =
      render(source, group_by_site(mutants, true), {}, {}, scratch.path() / "runtime.h");
  scratch.write("code", instrumented.text);
  words.insert(words.end(), {"-fsyntax-only", "code"});
  return {run({.words = words, .directory = scratch.path()}), instrumented};
}

/// A program of one instrumented file, which defines `int f(int, int)`.
class Switched {
 public:
  Switched(std::string_view source, const std::vector<Mutant>& mutants,
           const std::vector<Loop>& loops = {}, const std::vector<Span>& bodies = {}) {
    std::vector<const Mutant*> pointers(mutants.size());
    std::ranges::transform(mutants, pointers.begin(), [](const Mutant& each) { return &each; });
    const std::vector<Switches> groups = group_by_site(pointers, true);
    switches_.resize(mutants.size());
    for (const Switches& group : groups) {
      for (std::uint32_t variant = 0; variant < group.mutants.size(); ++variant) {
        switches_[group.mutants[variant] - mutants.data()] = {group.first, variant};
      }
    }
    scratch_.write("runtime.h", runtime_source(false));
    scratch_.write("code.cpp", render(source, groups, loops, bodies, "runtime.h").text + R"(
      extern "C" int atoi(const char*), printf(const char*, ...);
      static evomut_page page;
      int main(int, char** words) {
        const int site = atoi(words[2]), variant = atoi(words[3]);
        page.header.mode = atoi(words[1]);
        page.header.active = site + variant;
        page.header.step_limit = 100000;
        evomut_shared = &page;
        evomut_looked = 1;
        const int value = f(atoi(words[4]), atoi(words[5]));
        printf("%d", page.header.mode == EVOMUT_PROBE ? page.cells[site].mask >> variant & 1 : value);
      })");
    const Finished built =
        run({.words = {"g++", "-std=c++14", "code.cpp"}, .directory = scratch_.path()});
    REQUIRE_MESSAGE(built.status == 0, built.err);
  }

  std::string original(int a, int b) const { return call(EVOMUT_OFF, 0, a, b); }

  /// f(a, b) with each mutant on in turn. "-" stands for a run that was ended.
  std::string values(int a, int b) const { return each(EVOMUT_RUN, a, b); }

  /// Whether the probe finds that each mutant differs in f(a, b).
  std::string differing(int a, int b) const { return each(EVOMUT_PROBE, a, b); }

 private:
  std::string call(int mode, std::size_t mutant, int a, int b) const {
    const auto [site, variant] = switches_[mutant];
    Command command{.words = {scratch_.path() / "a.out"}, .seconds = 20};
    for (const int number : {mode, site, variant, a, b}) {
      command.words.push_back(std::to_string(number));
    }
    const Finished finished = run(command);
    REQUIRE_FALSE(finished.timed_out);
    return finished.status == 0 ? finished.out : "-";
  }

  std::string each(int mode, int a, int b) const {
    std::string text;
    for (std::size_t mutant = 0; mutant < switches_.size(); ++mutant) {
      text += (mutant == 0 ? "" : " ") + call(mode, mutant, a, b);
    }
    return text;
  }

  testing::Scratch scratch_;
  std::vector<std::pair<int, int>> switches_;
};

}  // namespace

TEST_CASE("each kind of site runs just the variant that is on, in a hot body or a cold one") {
  using Kind = Site::Kind;
  const std::string_view source =
      "\xEF\xBB\xBFint g(int x) { return x + 100; }\n"
      "int idle() { return 0; }\n"
      "int f(int a, int b) { int n = 0; while (a > 0) { a -= 1, n++; }\n"
      "  if (&b) n += b * 10;\n"
      "  return g(n); }\n";
  const auto site = [&](std::string_view part, Kind kind) {
    return Site{span_of(source, part), kind};
  };
  const Site statement = site("n += b * 10;", Kind::statement);
  const Switched program(
      source,
      {replacing(source, "+ 100", "- 100", site("x + 100", Kind::expression)),
       replacing(source, "a -= 1", "idle", site("a -= 1", Kind::discarded)),
       replacing(source, "&b", "0.5 * (b - 2)", site("&b", Kind::condition)),
       replacing(source, "+=", "-=", statement), replacing(source, "+=", "*=", statement),
       replacing(source, "+=", "=", statement),
       replacing(source, "* 10", "* 5", site("b * 10", Kind::expression))},
      {{span_of(source, "{ a -=").begin}},
      {span_of(source, "{ return x + 100; }"),
       span_of(source, "{ return 0; }"),
       {span_of(source, "{ int n").begin, span_of(source, "g(n); }").end}});
  CHECK(program.original(3, 2) == "123");
  CHECK(program.values(3, 2) == "-77 - 103 83 160 120 113");
  CHECK(program.differing(0, 2) == "1 0 1 1 1 1 1");
}

TEST_CASE(
    "the probe tells which variants differ, evaluates operands once, and never divides by 0") {
  const std::string_view source = "int f(int a, int b) { return (a++ + b) * 10 + a; }";
  const Span divisor = span_of(source, "b) *");
  const Site site{.span = span_of(source, "a++ + b"),
                  .operands = {{span_of(source, "a++")}, {{divisor.begin, divisor.begin + 1}}}};
  std::vector<Mutant> mutants;
  for (const char* text : {" - ", " * ", " / "}) {
    mutants.push_back(replacing(source, " + ", text, site));
  }
  mutants[2].divisor = site.operands[1].span;
  const Switched program(source, mutants);
  CHECK(program.original(6, 2) == "87");
  CHECK(program.values(6, 2) == "47 127 37");
  CHECK(program.differing(2, 2) == "1 0 1");
  CHECK(program.differing(5, 0) == "0 1 1");
}

TEST_CASE("a table's element is switched where it is read") {
  const std::string_view source =
      "static const int t[2][2] = {{11, 22}, {33, 44}};\nint f(int a, int b) { return t[a][b]; }";
  const Span read = span_of(source, "t[a][b]");
  const Site site{.span = read, .kind = Site::Kind::lookup, .table = {read.begin, read.begin + 1}};
  std::vector mutants = {replacing(source, "22", "2", site), replacing(source, "33", "3", site)};
  mutants[0].element = {span_of(source, "22"), 1};
  mutants[1].element = {span_of(source, "33"), 2};
  const Switched program(source, mutants);
  CHECK(program.values(0, 1) == "2 22");
  CHECK(program.values(1, 0) == "33 3");
  CHECK(program.differing(1, 0) == "0 1");
}

TEST_CASE("switches and counted loops leave a function constexpr") {
  const std::string_view source =
      "constexpr int f(int a, int b) { while (a < b) ++a; return a * 2; }\n"
      "static_assert(f(1, 3) == 6, \"\");";
  const Site site{.span = span_of(source, "a * 2"), .in_constexpr = true};
  const Switched program(source, {replacing(source, "*", "+", site)},
                         {{span_of(source, "++a").begin, true}});
  CHECK(program.values(1, 3) == "5");
}

TEST_CASE("a loop is counted also where its body is a site") {
  const std::string_view source = "int f(int a, int b) { while (a < b) ++a; return a; }";
  const Span body = span_of(source, "++a;");
  const Mutant outer = replacing(source, "<", "!=", {span_of(source, "a < b")});
  const Mutant inner = replacing(source, "++", "--", {body, Site::Kind::statement});
  CHECK(Switched(source, {outer, inner}, {{body.begin}}).values(3, 2) == "- 3");
}

TEST_CASE("a site keeps its operands unless another site lies across one") {
  const Mutant outer{.site = Site{.span = {0, 9}, .operands = {{{2, 4}}, {{6, 8}}}}};
  const auto keeps = [&](Span inner, bool probe_values = true) {
    const Mutant other{.site = Site{inner}};
    const std::vector<Switches> groups = group_by_site({&other, &outer}, probe_values);
    REQUIRE(groups.at(0).mutants == std::vector{&outer});
    return !groups[0].site.operands.empty();
  };
  for (const Span inner : {Span{2, 4}, Span{0, 2}, Span{4, 6}, Span{8, 9}, Span{9, 12}}) {
    CHECK(keeps(inner));
  }
  CHECK_FALSE(keeps({0, 4}));
  CHECK_FALSE(keeps({6, 9}));
  CHECK_FALSE(keeps({2, 4}, false));
}

TEST_CASE("a site with more variants than a mask has bits is split") {
  const Mutant mutant{.site = Site{{0, 1}}};
  const auto groups = group_by_site(std::vector(EVOMUT_VARIANTS + 2, &mutant), true);
  REQUIRE(groups.size() == 2);
  CHECK(groups[1].first == EVOMUT_VARIANTS);
  CHECK(groups[1].mutants.size() == 2);
}

TEST_CASE("switches keep the line numbers, in C and C++, also where code is left out") {
  const std::string_view source = R"(int gap(int a, int b) {
#if 0
  a = a * 2;
#endif
  char five[__LINE__ == 5 ? 1 : -1];
  return a -
         b + sizeof(char[__LINE__ == 7 ? 1 : -1]);
}
char nine[__LINE__ == 9 ? 1 : -1];
)";
  const Span a = span_of(source, "a -");
  const Span b = span_of(source, "b +");
  const Mutant hidden = replacing(source, "*", "+", {span_of(source, "a * 2")});
  const Mutant probed =
      replacing(source, "-\n", "*\n",
                {.span = {a.begin, b.begin + 1},
                 .operands = {{{a.begin, a.begin + 1}}, {{b.begin, b.begin + 1}}}});
  for (const std::vector<std::string>& compiler : {std::vector<std::string>{"gcc", "-xc"},
                                                   {"g++", "-xc++", "-std=c++11"},
                                                   {"clang++-19", "-xc++", "-std=c++20"}}) {
    const Finished finished = compile(source, {&hidden, &probed}, compiler).finished;
    CHECK_MESSAGE(finished.status == 0, finished.err);
  }
}

TEST_CASE("an error in a variant names that variant alone") {
  const std::string_view source =
      "template <class T> T twice(T x) { return x + x; }\n"
      "double two = twice(1.0);\n";
  const Site site{span_of(source, "x + x")};
  const Mutant valid = replacing(source, "+", "-", site);
  const Mutant invalid = replacing(source, "+", "%", site);
  for (const char* compiler : {"g++", "clang++-19"}) {
    const auto [finished, instrumented] = compile(source, {&valid, &invalid}, {compiler, "-xc++"});
    const auto trails = error_trails(finished.err);
    REQUIRE(trails.size() == 1);
    REQUIRE(trails[0].size() == 2);
    CHECK_FALSE(instrumented.placements[0].variant.contains(trails[0][0].line));
    CHECK(instrumented.placements[1].variant.contains(trails[0][0].line));
    CHECK(trails[0][1].line == 2);
  }
}

TEST_CASE("a directive in a comment or a raw string is none") {
  const std::string_view source =
      "/*\n#endif\n*/ auto s = R\"x(\n#else\n)x\"; int n = 1'0;\n # endif // a\r\nend";
  CHECK(after_conditionals(source) == std::vector{span_of(source, "\nend").begin + 1});
  CHECK(after_conditionals("R\"(a)\"\n#else\n\"") == std::vector{13U});
  CHECK(after_conditionals("R\"(\n#else\n").empty());
}

}  // namespace evomut
