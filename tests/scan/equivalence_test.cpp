#include <doctest/doctest.h>
#include <fmt/core.h>

#include <algorithm>

#include "tests/scan/sample.h"
#include "tests/scan/trial.h"

namespace evomut::testing {
namespace {

using Lines = std::vector<std::string>;

std::vector<Mutant> proven(const Inventory& inventory) {
  std::vector<Mutant> mutants = inventory.mutants;
  std::erase_if(mutants, [](const Mutant& mutant) {
    if (mutant.known != Mutant::Known::equivalent) {
      CHECK(mutant.remark.empty());
      return true;
    }
    CHECK_FALSE(mutant.remark.empty());
    return false;
  });
  return mutants;
}

/// The edited lines of the mutants that are proven equivalent, by operator.
Lines proven_lines(const std::string& source, std::string_view code) {
  const Inventory inventory = Sample({{"a.cpp", source}}).inventory();
  Lines lines;
  for (const Mutant& mutant : proven(inventory)) {
    if (mutant.id.op == code) lines.push_back(edited_line(inventory, mutant));
  }
  return lines;
}

TEST_CASE("a comparison is equivalent where the relations that tell the two apart cannot occur") {
  CHECK(proven_lines(R"(#define SHOWN(check) ((check) ? "" : #check)
void use(bool);
const char* f(unsigned size, int n, double real) {
  use(size == 0);
  use(size == ~0U);
  use((n & 8) != 0);
  use(n == 0);
  use(int(size) == 0);
  use(real == 0);
  use(__GNUC__ > 4);
  use((n > 1) == __builtin_is_constant_evaluated());
  return SHOWN(size > 0);
})",
                     "ROR") == Lines{"use(size <= 0);", "use(size >= ~0U);", "use((n & 8) > 0);"});
}

TEST_CASE("a loop may stop at its bound only if the counter is sure to meet it") {
  CHECK(proven_lines(R"(void use(int);
void change(unsigned&);
void f(unsigned size, unsigned other, int n, const unsigned& shared) {
  for (int i = 1; i < 8; ++i) use(i);
  for (unsigned i = 0; i < size; i++) use(i);
  for (unsigned i = 1; i < size; ++i) use(i);
  for (int i = 0; i < n; ++i) use(i);
  for (int i = 9; i < 8; ++i) use(i);
  for (int i = 0; i < 8; i += 3) use(i);
  for (int i = 0; i < 8; --i) use(i);
  for (int i = -1; i < 8U; ++i) use(i);
  for (signed char i = 0; i < size; ++i) use(i);
  for (unsigned i = 0; i < 8; ++i) change(i);
  for (unsigned i = 0; i < 8; ++i) [&] { i += 2; }();
  for (unsigned i = 0; i < 8; ++i) [&alias = i] { alias += 2; }();
  for (unsigned i = 0; i < other; ++i) change(other);
  for (unsigned i = 0; i < shared; ++i) use(i);
}
template <class T> struct Table {
  enum { first = T::first };
  void fill() {
    for (int i(T::first); i < 8; ++i) use(i);
    for (int i = first; i < 8; ++i) use(i);
  }
};)",
                     "ROR") == Lines{"for (int i = 1; i != 8; ++i) use(i);",
                                     "for (unsigned i = 0; i != size; i++) use(i);"});
}

TEST_CASE("a tie may go either way only if both give the same") {
  CHECK(proven_lines(R"(int next();
long f(int a, int b, unsigned size, long wide, double x, double y) {
  if (a > b) { b = a; }
  wide = a < wide ? a : wide;
  if (a > b) { b = a; next(); }
  if (a > b) b = a; else next();
  if (a > size) wide = a;
  if (next() > b) b = next();
  (a < b ? a : b) = next();
  wide = a < size ? long(a) : long(size);
  x = x < y ? x : y;
  return [&](int c) { return c < b ? a : b; }(next());
})",
                     "ROR") == Lines{"if (a >= b) { b = a; }", "wide = a <= wide ? a : wide;"});
}

TEST_CASE("a proof holds for every instantiation and every unit") {
  const Inventory inventory =
      Sample({{"a.h", R"(template <class T> bool none(T n) { return n == 0; }
template <class T> bool empty(T, unsigned n) { return n == 0; }
inline bool idle(Count n) { return n == 0; })"},
              {"a.cpp",
               "using Count = unsigned;\n#include \"a.h\"\n"
               "bool b = none(1U), c = empty(1, 1);"},
              {"b.cpp", "using Count = int;\n#include \"a.h\""}})
          .inventory();
  const std::vector<Mutant> mutants = proven(inventory);
  REQUIRE(mutants.size() == 1);
  CHECK(to_string(mutants[0].id) == "ROR:2:2:a.h");
  CHECK(mutants[0].remark == "the left side is never less than the right");
}

TEST_CASE("a step may change sides unless it is the project's own operator") {
  CHECK(proven_lines(R"(#include <vector>
struct Own { Own& operator++(); Own operator++(int); };
template <class T> void advance(T& any) { ++any; }
template <class T> void skip(T* item) { ++item; }
int f(int n, std::vector<int>::iterator item, Own own) {
  ++n;
  ++item;
  ++own;
  advance(n);
  return ++n;
})",
                     "ARS") ==
        Lines{"template <class T> void skip(T* item) { item++; }", "n++;", "item++;"});
}

TEST_CASE("operators agree on a neutral operand, and on bits that are apart") {
  const std::string source = R"(#define BOTH 2 ^ n
int f(int n, unsigned char low, signed char sign, const int* p, double& x) {
  x = x + 0;
  n = n * 1;
  n = 1 * n;
  n = *(p + 0);
  n = n << 8 | low;
  n = n << 7 | low;
  n = n << 8 | sign;
  return 1 ^ BOTH;
})";
  CHECK(proven_lines(source, "ARB") == Lines{"n = n / 1;", "n = *(p - 0);"});
  CHECK(proven_lines(source, "LOR") == Lines{"n = n << 8 ^ low;"});
}

TEST_CASE("what is proven of integers holds when the program runs") {
  std::string functions;
  std::string calls;
  int count = 0;
  for (const char* type : {"bool", "signed char", "unsigned char", "int", "unsigned", "long"}) {
    for (const char* expression :
         {"a == 0", "a < 255", "a >= -128", "a != ~0U", "(a >> 4) > 7", "(a & -8) | 7",
          "(a >> 1) | ~0x7f", "(unsigned char)a | 0x100", "a < 200U ? a : 200U"}) {
      functions += fmt::format("long f{}({} a) {{ return {}; }}\n", count, type, expression);
      calls += fmt::format("seen = seen * 31 + f{}(a);\n", count++);
    }
  }
  const std::string source = functions + R"(
long observe() {
  unsigned long seen = 0;
  for (long a : {-2147483648L, -129L, -128L, -1L, 0L, 1L, 127L, 128L, 200L, 255L, 256L, 1L << 32}) {
)" + calls + "}\nreturn seen;\n}";
  const Inventory inventory =
      Sample({{"a.cpp", "#include <initializer_list>\n" + source}}).inventory();

  // One program holds the first proven mutant of each function, the next the second, and so on.
  std::vector<std::vector<Edit>> rounds(1);
  std::map<std::string, std::size_t> taken;
  for (const Mutant& mutant : proven(inventory)) {
    const std::size_t round = ++taken[mutant.function];
    rounds.resize(std::max(rounds.size(), round + 1));
    rounds[round].insert(rounds[round].end(), mutant.edits.begin(), mutant.edits.end());
  }
  CHECK(taken.size() > 25);
  Lines programs;
  for (std::vector<Edit>& edits : rounds) {
    std::ranges::sort(edits);
    programs.push_back(apply_edits("a.cpp", inventory.files.at("a.cpp").content, edits));
  }
  const Lines results = outcomes(programs);
  CHECK(results[0] != "died");
  CHECK(results == Lines(results.size(), results[0]));
}

}  // namespace
}  // namespace evomut::testing
