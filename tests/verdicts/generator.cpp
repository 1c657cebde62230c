#include "tests/verdicts/generator.h"

#include <fmt/core.h>

#include <random>
#include <vector>

namespace evomut::testing {
namespace {

constexpr std::string_view guards = R"(#pragma once
#include <stdlib.h>

template <class T>
constexpr T positive(T value) { return value > 0 ? value : T(1); }
constexpr int small(unsigned long value) { return static_cast<int>(value % 4); }

extern unsigned long trace;
inline bool noted(unsigned long value) {
  trace = trace * 31 + value;
  return value % 2 == 0;
}
inline void tick() {
  static int budget = 20000;
  if (--budget == 0) exit(3);
}
#define TWICE(x) ((x) + (x))
)";

constexpr std::string_view harness = R"(#include <stdio.h>

#include "../src/code.h"

unsigned long trace = 0;
static int cases = 0;
static int failures = 0;

static void check(unsigned long value) {
#ifdef RECORD
  printf("%luUL,\n", value);
#else
  static const unsigned long expected[] = {
#include "expected.inc"
  };
  const bool sound = value == expected[cases];
  printf("%s case %d\n", sound ? "ok" : "wrong", ++cases);
  fflush(stdout);
  failures += !sound;
#endif
}
)";

/// Draws each part in a statement of its own or in braces, since compilers differ in the order in
/// which they evaluate arguments.
class Generator {
 public:
  explicit Generator(unsigned seed) : random_(seed) {}

  std::map<std::string, std::string> project() {
    std::string header = "#pragma once\n#include \"../tests/guards.h\"\n\n";
    const std::string specifier = one_of({"inline ", "constexpr "});
    for (const char* name : {"first", "second"}) header += pure_function(specifier, name);
    header += "struct Machine {\n  unsigned field = 3;\n  unsigned bits : 5;\n";
    header += "  int cells[4] = {1, 2, 3, 4};\n  Machine() : bits(9) {}\n";

    variables_ = {"a"};
    std::string source = join({"#include \"code.h\"\n\nstatic long start(int a) { return ",
                               value(1), "; }\nstatic long global = start(6);\n"});
    std::string main = "int main() {\n  Machine machine;\n";
    for (const std::string name : {"left", "right"}) {
      const std::string parameters = join({"(", type(), " a, ", type(), " b)"});
      header += join({"  long ", name, parameters, ";\n"});
      source += join({"\nlong Machine::", name, parameters, body()});
    }
    // Weak checks leave survivors, and some mutants for a later case to notice.
    for (int call = 0; call < 6; ++call) {
      main += join({"  check(machine.", one_of({"left", "right"}), "(", number(), ", ", number(),
                    ")", one_of({"", " % 2", " > 9", " * 0"}), ");\n"});
    }
    main += join({"  check(", one_of({"trace", "trace % 2", "machine.field", "machine.cells[1]"}),
                  ");\n  return failures != 0;\n}\n"});
    return {{"CMakeLists.txt", cmake_lists()},
            {"evomut.toml", "[tests]\npassed = '^ok (.*)'\nfailed = '^wrong (.*)'\n"},
            {"src/code.h", header + "};\n"},
            {"src/code.cpp", source},
            {"tests/guards.h", std::string(guards)},
            {"tests/main.cpp", join({std::string(harness), "\n", main})}};
  }

 private:
  using Parts = std::vector<std::string>;

  static std::string join(const Parts& parts) {
    std::string text;
    for (const std::string& part : parts) text += part;
    return text;
  }

  std::size_t below(std::size_t count) { return random_() % count; }
  std::string one_of(const Parts& choices) { return choices[below(choices.size())]; }
  std::string number() { return std::to_string(1 + below(9)); }
  std::string type() { return one_of({"int", "unsigned", "long", "unsigned char", "short"}); }
  std::string variable() { return one_of(variables_); }

  std::string cmake_lists() {
    return join({"cmake_minimum_required(VERSION 3.20)\nset(CMAKE_CXX_COMPILER ",
                 one_of({"g++", "clang++-19"}), ")\nproject(generated CXX)\nenable_testing()\n",
                 "set(CMAKE_CXX_STANDARD ", one_of({"11", "14", "17", "20"}), ")\n",
                 "add_compile_options(-fwrapv ", one_of({"-O0", "-O2"}), ")\n",
                 "add_executable(checks src/code.cpp tests/main.cpp)\n",
                 "add_test(NAME checks COMMAND checks)\n"});
  }

  std::string right_operand(int depth) {
    return below(2) == 0 ? number() : join({"positive(", value(depth), ")"});
  }

  /// An expression without side effects.
  std::string value(int depth) {
    if (depth <= 0) return variable();
    switch (below(functions_.empty() ? 8 : 9)) {
      case 0:
        return join({"(", value(depth - 1), one_of({" & ", " | ", " ^ "}), value(depth - 1), ")"});
      case 1:
        return join({"((unsigned long)", value(depth - 1), one_of({" << ", " >> "}), "small(",
                     value(depth - 1), "))"});
      case 2:
        return join(
            {"(", condition(depth - 1, false), " ? ", value(depth - 1), " : ", number(), ")"});
      case 3:
        return join({one_of({"(-", "TWICE("}), value(depth - 1), ")"});
      case 4:
        // Here a mutant needs parentheses to keep the tree.
        return join({"(", variable(), " * ", right_operand(0), " - ", right_operand(0), ")"});
      case 8:
        return join({one_of(functions_), "(", value(depth - 1), ", ", variable(), ")"});
      default:
        return join({"(", value(depth - 1), one_of({" + ", " - ", " * ", " / ", " % "}),
                     right_operand(depth - 1), ")"});
    }
  }

  std::string condition(int depth, bool with_effects) {
    const std::size_t kind = below(depth > 0 ? 5 : 2);
    if (kind == 0 && with_effects) return join({"noted(", value(depth), ")"});
    if (kind == 2) return join({"!(", condition(depth - 1, with_effects), ")"});
    if (kind > 2) {
      return join({"(", condition(depth - 1, with_effects), one_of({" && ", " || "}),
                   condition(depth - 1, with_effects), ")"});
    }
    return join({value(depth), one_of({" < ", " <= ", " > ", " >= ", " == ", " != "}),
                 below(2) == 0 ? number() : variable()});
  }

  std::string target() {
    if (below(4) == 0) return join({"cells[small(", variable(), ")]"});
    return one_of({"a", "b", "sum", "field", "bits", "global"});
  }

  std::string statement(int depth) {
    switch (below(depth > 0 ? 9 : 5)) {
      case 0:
        return join({target(), one_of({"++", "--"}), ";\n"});
      case 1:
        return join({"noted(", one_of({"++sum", "sum--", "a++"}), ");\n"});
      case 2:
        return join({target(), one_of({" = ", " &= ", " |= ", " ^= "}), value(2), ";\n"});
      case 5:
        return join(
            {"if (", condition(1, true), ") ", statement(depth - 1), "else ", block(depth)});
      case 6: {
        const std::string counter = fmt::format("i{}", depth);
        return join({"for (int ", counter, " = 0; tick(), ", counter, " < ", number(), "; ++",
                     counter, ") ", block(depth)});
      }
      case 7:
        return join({"switch (small(", value(1), ")) {\ncase 0: ", statement(0),
                     "default: ", statement(0), "}\n"});
      case 8:
        return join({"if (", condition(1, true), ") return [&] { return ", value(1), "; }();\n"});
      default:
        return join(
            {target(), one_of({" += ", " -= ", " *= ", " /= ", " %= "}), right_operand(1), ";\n"});
    }
  }

  std::string block(int depth) { return join({"{\n", statement(depth - 1), statement(0), "}\n"}); }

  std::string body() {
    variables_ = {"a", "b", "sum", "field", "bits", "global"};
    return join({" {\nlong sum = ", number(), ";\n", statement(2), statement(1), statement(1),
                 "return ", value(2), ";\n}\n"});
  }

  std::string pure_function(const std::string& specifier, const std::string& name) {
    variables_ = {"a", "b"};
    const bool generic = below(2) == 0;
    std::string text =
        join({generic ? "template <class T>\n" : "", specifier, "long ", name, "(",
              generic ? "T" : type(), " a, ", type(), " b) {\nreturn ", value(2), ";\n}\n\n"});
    functions_.push_back(name);
    return text;
  }

  std::mt19937 random_;
  Parts variables_;
  Parts functions_;
};

}  // namespace

std::map<std::string, std::string> generate_project(unsigned seed) {
  return Generator(seed).project();
}

}  // namespace evomut::testing
