#include <doctest/doctest.h>

#include <algorithm>

#include "mutator/scan/lines.h"
#include "tests/scan/sample.h"
#include "tests/scan/trial.h"

namespace evomut::testing {
namespace {

/// Such as "expression a + b [a] [b]", with the operands in brackets.
std::string describe(const Inventory& inventory, const Mutant& mutant) {
  if (!mutant.site) return "none";
  const std::string& content = inventory.files.at(mutant.id.file).content;
  constexpr std::array kKinds = {"statement ", "discarded ", "condition ", "expression "};
  std::string text = kKinds.at(static_cast<int>(mutant.site->kind));
  text += text_of(content, mutant.site->span);
  for (const Operand& operand : mutant.site->operands) {
    text.append(operand.promote ? " +[" : " [").append(text_of(content, operand.span)) += ']';
  }
  return text;
}

struct Example {
  std::string code;  ///< Of the operator, whose first valid mutant counts.
  std::string source;
  std::string site;
};

/// Scans the examples as one file, each in a namespace.
void check_sites(const std::vector<Example>& examples, const std::string& standard = "-std=c++17") {
  std::string source;
  std::vector<Span> spans;
  for (const Example& example : examples) {
    const auto begin = static_cast<std::uint32_t>(source.size());
    source += "namespace n" + std::to_string(begin) + " {\n" + example.source + "\n}\n";
    spans.push_back({begin, static_cast<std::uint32_t>(source.size())});
  }
  const Inventory inventory = Sample({{"a.cpp", source}}, {standard}).inventory();
  for (std::size_t index = 0; index < examples.size(); ++index) {
    INFO(examples[index].source);
    const auto mutant = std::ranges::find_if(inventory.mutants, [&](const Mutant& candidate) {
      return candidate.id.op == examples[index].code && spans[index].contains(candidate.span) &&
             candidate.known == Mutant::Known::nothing;
    });
    CHECK((mutant == inventory.mutants.end() ? "no mutant" : describe(inventory, *mutant)) ==
          examples[index].site);
  }
}

TEST_CASE("a site is the smallest piece that keeps its meaning") {
  check_sites({
      {"COR", "bool f(bool a, bool b) { return !(a && b); }", "expression a && b"},
      {"ASR", "void f(int& a) { a += 2; }", "discarded a += 2"},
      {"COI", "void f(int* p) { if (p) *p = 0; }", "condition p"},
      {"SDL", "void f(int* p) { if (p) *p = 0; }", "statement *p = 0;"},
      {"RVR", "long f(long n) { return n; }", "statement return n;"},
      {"AIU", "int f(char c) { return c + 1; }", "expression c + 1"},
      {"AIU", "void f(char c) { auto d = c; }", "statement { auto d = c; }"},
      {"CRP", "void f() { char c[] = {1}; }", "statement { char c[] = {1}; }"},
      {"CRP", "void f() { int c[] = {1}; }", "expression 1"},
      {"CRP", "void f(int n = 1);", "expression 1"},
      {"ARB", "struct S { int a, b = a + a; };", "expression a + a"},
      {"ARB", "struct S { int b; S(int a) : b(a + a) {} };", "expression a + a"},
      {"ARB", "#define ID(x) x\nint f(int a) { return 2 ^ ID(2 ^ a + a); }",
       "expression 2 ^ ID(2 ^ a + a)"},
      {"ARB", "template <class T> T f(T a) { return a + a; }", "statement return a + a;"},
      {"ARB", "template <class T> T f(T a) { return a + a; } int n = f(1);", "expression a + a"},
  });
}

TEST_CASE("what the compiler must know is switched with all its uses, or not at all") {
  check_sites({
      {"CRP", "int f(int a) { const int n = 2; return a * n; }", "expression 2"},
      {"CRP", "void f() { const int n = 2; int a[n]; }",
       "statement { const int n = 2; int a[n]; }"},
      {"CRP", "void f(int n) { switch (n) case 1:; }", "statement switch (n) case 1:;"},
      {"CRP", "const int n = 2;", "none"},
      {"CRP", "enum { n = 2 };", "none"},
      {"CRP", "constexpr int f() { return 2; } int g() { return f(); }", "expression 2"},
      {"CRP", "constexpr int f() { return 2; } void g() { const int n = f(); }", "none"},
      {"CRP", "constexpr int f() { return 2; } constexpr int g() { return f(); } int n = g();",
       "none"},
      {"CRP", "constexpr int f(int) { return 2; } void g(int a) { const int n = f(a); }",
       "expression 2"},
      {"CRP", "struct S { int n = 2; }; S s;", "none"},
      {"CRP", "struct S { int n = 2; }; void f() { constexpr S s{}; }", "none"},
      {"CRP", "constexpr int f(int n = 2) { return n; } char a[f()];", "none"},
      {"CRP", "void f() { constexpr int n = [] { return 2; }(); }", "none"},
      {"CRP", "auto f = [] { return 2; };", "expression 2"},
  });
  check_sites({{"RVR", "constexpr long f(long n) { return n; }", "none"}}, "-std=c++11");
  check_sites({{"CRP", "consteval int f() { return 2; }", "none"}}, "-std=c++20");
}

TEST_CASE("text that cannot stand twice is in no site") {
  check_sites({
      {"CRP", "void f() { char c[] = {1}; goto end; end:; }", "none"},
      {"COR", "bool f(bool a) { return a\n#if 1\n&& a;\n#endif\n}",
       "statement { return a\n#if 1\n&& a;\n#endif\n}"},
      {"CRP", "void f() { char c[] = {1};\n#define LATE\n}", "none"},
      {"ROR", "void f(int n) {\n#pragma omp parallel for\nfor (int i = 0; i < n; ++i) {} }",
       "statement {\n#pragma omp parallel for\nfor (int i = 0; i < n; ++i) {} }"},
  });
}

TEST_CASE("operands are bound only where their order cannot matter") {
  check_sites({
      {"ARB", "int f(int a, int b) { return a / b; }", "expression a / b [a] [b]"},
      {"ROR", "int g(); bool f() { return g() < 3; }", "expression g() < 3 [g()]"},
      {"CRP", "bool f(int a) { return a < 3; }", "expression a < 3 [a]"},
      {"ROR", "int g(); bool f(int a) { return a < g(); }", "expression a < g() [a] [g()]"},
      {"ROR", "int g(); bool f(int& a) { return a < g(); }", "expression a < g()"},
      {"ROR", "int g(int*); bool f(int a) { return a < g(&a); }", "expression a < g(&a)"},
      {"ROR", "bool f(volatile int& a) { return a < 3; }", "expression a < 3"},
      {"ROR", "struct S { ~S(); int n; }; bool f() { return S().n < 3; }", "expression S().n < 3"},
      {"ROR", "struct S { unsigned n : 2; }; bool f(S s) { return s.n < 3; }",
       "expression s.n < 3 +[s.n]"},
      {"ROR", "constexpr bool f(int a) { return a < 3; }", "expression a < 3"},
  });
}

TEST_CASE("a probe knows what it would divide by, and a site whether it uses its line") {
  const std::string source = "int f(int a, int b) { return a * (b ^ __LINE__); }";
  const std::vector<Mutant> mutants = mutants_of(Sample({{"a.cpp", source}}).inventory(), "ARB");
  REQUIRE(mutants.size() == 4);
  CHECK_FALSE(mutants[0].divisor);
  CHECK(text_of(source, mutants[2].divisor.value()) == "(b ^ __LINE__)");
  CHECK(mutants[2].site == mutants[0].site);
  CHECK(mutants[0].site->knows_line);
}

TEST_CASE("loops are counted where a statement may go before their body") {
  const std::string source = R"(
#define FOREVER for (;;)
constexpr int f(int n) { while (n) n--; return n; }
void g(int n) {
  do {} while (0);
  do break; while (n);
  FOREVER {}
#pragma omp parallel for
  for (int i = 0; i < n; ++i) {}
})";
  const auto at = [&](const char* text) { return static_cast<std::uint32_t>(source.find(text)); };
  CHECK(Sample({{"a.cpp", source}}).inventory().files.at("a.cpp").loops ==
        std::vector<Loop>{{at("n--"), true}, {at("break"), false}});
}

TEST_CASE("a body stands twice only if nothing in it has an identity") {
  const std::string source = R"(
struct Box { Box(); Box(const Box&); };
#define COUNTER static int calls
int plain(int n) { return n; }
Box unnamed() { return Box(); }
Box named() { Box box; return box; }
int counts() { COUNTER; return ++calls; }
int nests() { struct Local { int f() { return 1; } }; return Local().f(); }
int closes() { return [] { return 1; }(); }
int numbers() { return __COUNTER__; }
void jumps() { again: goto again; }
constexpr int folds(int n) { return n; }
)";
  std::vector<std::string> bodies;
  const Inventory inventory = Sample({{"a.cpp", source}}).inventory();
  for (const Span body : inventory.files.at("a.cpp").bodies)
    bodies.emplace_back(text_of(source, body));
  CHECK(bodies == std::vector<std::string>{"{ return n; }", "{ return Box(); }"});
}

TEST_CASE("in awkward places, a switch does what the edit does, and nothing when it is off") {
  for (const auto& [name, source] : fixtures("places")) {
    const Inventory inventory = Sample({{name, source}}).inventory();
    std::vector<const Mutant*> mutants;
    std::vector<std::string> variants = {source};
    const int last_line = LineIndex(source).position(source.find("long observe")).line;
    for (const Mutant& mutant : inventory.mutants) {
      if (!mutant.site || mutant.start.line >= last_line) continue;
      mutants.push_back(&mutant);
      variants.push_back(edited(inventory, mutant));
    }
    // The scan cannot foresee every error. Those mutants fail behind a switch too.
    const std::vector<bool> failed = rejected(variants);
    CHECK(std::ranges::count(failed, true) * 20 <= std::ssize(failed));

    std::vector<const Mutant*> tried;
    variants = {source};
    for (std::size_t index = 0; index < mutants.size(); ++index) {
      if (failed[index + 1]) continue;
      const Mutant& mutant = *tried.emplace_back(mutants[index]);
      variants.insert(variants.end(), {edited(inventory, mutant), switched(source, mutant, true),
                                       switched(source, mutant, false)});
    }
    const std::vector<std::string> results = outcomes(variants);
    for (std::size_t index = 0; index < tried.size(); ++index) {
      INFO(to_string(tried[index]->id), ": ", edited_line(inventory, *tried[index]));
      CHECK(results[3 * index + 2] == results[3 * index + 1]);
      CHECK(results[3 * index + 3] == results[0]);
    }
  }
}

}  // namespace
}  // namespace evomut::testing
