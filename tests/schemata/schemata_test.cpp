#include <doctest/doctest.h>

#include "common/process.h"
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

}  // namespace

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
}

}  // namespace evomut
