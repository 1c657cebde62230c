#include <doctest/doctest.h>

#include <algorithm>

#include "mutator/mutant/packing.h"
#include "tests/scan/sample.h"

namespace evomut::testing {
namespace {

using Strings = std::vector<std::string>;

Strings ids(const std::vector<Mutant>& mutants) {
  Strings result;
  for (const Mutant& mutant : mutants) result.push_back(to_string(mutant.id));
  return result;
}

TEST_CASE("a header's mutants stand once, numbered by place and then by new text") {
  const Sample sample({{"a.h", "inline bool f(bool a) { if (a) return a; return !a; }"},
                       {"a.cpp", "#include \"a.h\""},
                       {"tests/t.cpp", "#include \"a.h\"\nbool g() { return true; }"}});
  const Inventory inventory = sample.inventory();
  const std::vector<Mutant> mutants = mutants_of(inventory, "RVR");
  CHECK(ids(mutants) == Strings{"RVR:1:1:a.h", "RVR:2:1:a.h", "RVR:3:1:a.h", "RVR:4:1:a.h"});
  CHECK(mutants[0].change == "return false instead of a");
  CHECK(mutants[1].change == "return true instead of a");
  CHECK(mutants[0].function == "f");
  CHECK(scan(sample.request).units[1].files == std::set<std::string>{"a.h", "tests/t.cpp"});
}

TEST_CASE("what a test instantiates or evaluates counts for the product") {
  const Sample sample({{"a.h", R"(template <class T> T add(T a, T b) { return a + b; }
constexpr bool yes() { return true; }
inline bool idle(bool a) { return !a; })"},
                       {"a.cpp", "#include \"a.h\"\nint f(int a) { return add(a, a) ^ yes(); }"},
                       {"tests/t.cpp",
                        "#include \"a.h\"\nstatic_assert(yes());\n"
                        "double d = add(1.0, 2.0);"}});
  const Inventory inventory = sample.inventory();
  CHECK(mutants_of(inventory, "ARB").at(2).known == Mutant::Known::nothing);
  CHECK(mutants_of(inventory, "ARB").at(3).known == Mutant::Known::invalid);
  CHECK_FALSE(mutants_of(inventory, "CRP").at(0).site);
  CHECK(mutants_of(inventory, "ARB").at(0).emitted);
  CHECK_FALSE(mutants_of(inventory, "COD").at(0).emitted);
}

TEST_CASE("a class's constant matters where only a library's function names it") {
  const Sample sample(
      {{"a.h", "struct Box { static const int depth = 3; enum { width = 4 }; };"},
       {"tests/library.h",
        "#pragma GCC system_header\ntemplate <class T> int area() { return T::depth * T::width; }"},
       {"tests/user.cpp", "#include \"a.h\"\n#include \"library.h\"\nint n = area<Box>();"},
       {"tests/namer.cpp", "#include \"a.h\"\nint m = Box::depth + Box::width;"},
       {"tests/bystander.cpp", "#include \"a.h\""}});
  const Scan result = scan(sample.request);
  REQUIRE(result.inventory.mutants.size() == 2);
  for (const Mutant& mutant : result.inventory.mutants) {
    CHECK(result.units[0].names.contains(mutant.changed_name));
    CHECK_FALSE(result.units[2].names.contains(mutant.changed_name));
  }
}

TEST_CASE("a file gives the same mutants however it is saved") {
  const auto summary = [](const std::string& source) {
    Strings lines;
    for (const Mutant& mutant : Sample({{"my é.cpp", source}}).inventory().mutants) {
      lines.push_back(mutant.change + mutant.fingerprint + std::to_string(mutant.start.line) + ':' +
                      std::to_string(mutant.start.column) + (mutant.site ? "" : " rebuilt"));
    }
    return lines;
  };
  const Strings clean = summary("bool f(bool a) { return !a; }\n// caf\nint g() { return 1; }\n");
  CHECK(clean.size() == 5);
  CHECK(summary("\xEF\xBB\xBF"
                "bool f(bool a) { return !a; }\r\n// caf\xE9\r\nint g() { return 1; }\r\n") ==
        clean);
}

TEST_CASE("fingerprints are unique, and survive edits elsewhere") {
  const std::string body = "void f(int& a) {\n++a;\n++a;\n}";
  const auto before = mutants_of(Sample({{"a.cpp", body}}).inventory(), "ADS");
  const auto after =
      mutants_of(Sample({{"a.cpp", "void g(int& a) {\n++a;\n}\n" + body}}).inventory(), "ADS");
  CHECK(before.at(0).fingerprint != before.at(1).fingerprint);
  CHECK(before.at(1).fingerprint == after.at(2).fingerprint);
}

TEST_CASE("flags that only GCC knows, forced includes and response files are understood") {
  Sample sample({{"pch.h", "#pragma GCC system_header\n#include \"a.h\""},
                 {"pch.h.gch", "not for Clang"},
                 {"flags", "-D 'WANTED=1'"},
                 {"a.h", "inline bool f(bool a) { return !a; }"},
                 {"a.cpp", "static_assert(WANTED); void g() { int unused; f(unused); }"}},
                {"-fipa-pta", "-Wlogical-op", "-Wall", "-Werror", "-Winvalid-pch", "-include",
                 "pch.h", "@flags", "-MD", "-MT", "a.o", "-MF", "a.d", "-o", "a.o"});
  CHECK(ids(mutants_of(sample.inventory(), "COD")) == Strings{"COD:1:1:a.h"});
  CHECK_FALSE(fs::exists(sample.request.root / "a.d"));
}

TEST_CASE("C gets no mutants, and a header that it shares gets no switches") {
  const Sample sample({{"a.h", "static inline int f(int a) { while (a) a--; return a; }"},
                       {"a.c", "#include \"a.h\"\nint new(void) { return 1; }"},
                       {"b.cpp", "#include \"a.h\""}});
  const Scan result = scan(sample.request);
  CHECK(result.units[0].files == std::set<std::string>{"a.c", "a.h"});
  CHECK(result.inventory.files.at("a.h").loops.empty());
  REQUIRE_FALSE(result.inventory.mutants.empty());
  for (const Mutant& mutant : result.inventory.mutants) {
    CHECK(mutant.id.file == "a.h");
    CHECK_FALSE(mutant.site);
  }
}

TEST_CASE("a file that is reached through a link is mutated once") {
  Sample sample({{"a.h", "inline bool f(bool a) { return !a; }"},
                 {"a.cpp", "#include \"a.h\""},
                 {"b.cpp", "#include \"0.h\""}});
  fs::create_symlink("a.h", sample.request.root / "0.h");
  sample.request.product.insert("0.h");
  CHECK(ids(mutants_of(sample.inventory(), "COD")) == Strings{"COD:1:1:a.h"});
}

TEST_CASE("a unit that cannot be parsed is named, and costs only its own mutants") {
  const Sample sample({{"a.cpp", "#include \"late.h\"\nbool f(bool a) { return !a; }"},
                       {"b.cpp", "bool g(bool a) { return !a; }"}});
  const Scan result = scan(sample.request);
  CHECK(result.units[0].error.find("'late.h' file not found") != std::string::npos);
  CHECK(ids(mutants_of(result.inventory, "COD")) == Strings{"COD:1:1:b.cpp"});
  write_file(sample.request.root / "late.h", "");
  CHECK(mutants_of(sample.inventory(), "COD").size() == 2);
}

TEST_CASE("the cache follows the true content of the files") {
  Sample sample({{"a.h", "#define ON 0"},
                 {"a.cpp", "#include \"a.h\"\n#if ON\nbool f(bool a) { return !a; }\n#endif"}});
  const fs::path root = sample.request.root;
  CHECK(sample.inventory().mutants.empty());
  write_file(root / "a.h", "#define ON 1");
  const Inventory cold = sample.inventory();
  REQUIRE(mutants_of(cold, "COD").size() == 1);

  SUBCASE("behind an instrumented file") {
    sample.scratch.write("true.cpp", read_file(root / "a.cpp"));
    write_file(root / "a.cpp", "#error");
    sample.request.originals["a.cpp"] = sample.scratch.path() / "true.cpp";
    SUBCASE("warm") {}
    SUBCASE("cold") { fs::remove_all(sample.request.cache); }
  }
  SUBCASE("when it is damaged") {
    for (const auto& entry : fs::directory_iterator(sample.request.cache)) {
      write_file(entry, read_file(entry).substr(0, 30));
    }
  }
  const Inventory again = sample.inventory();
  CHECK(again.files.at("a.cpp").content == cold.files.at("a.cpp").content);
  CHECK(std::ranges::equal(again.mutants, cold.mutants, {}, pack, pack));

  sample.request.product.erase("a.cpp");
  CHECK(sample.inventory().mutants.empty());
}

TEST_CASE("the cache notices when the include path leads to another header") {
  const Sample sample(
      {{"late/a.h", ""}, {"late/lib/b.h", ""}, {"first/other.h", ""}, {"a.cpp", R"(#include "a.h"
#include <lib/b.h>
#if defined(ON) || __has_include(<c.h>)
bool f(bool a) { return !a; }
#endif)"}},
      {"-Ifirst", "-Iabsent", "-Ilinked", "-Ilate"});
  const fs::path root = sample.request.root;
  fs::create_directory_symlink("late", root / "linked");
  fs::create_directory(root / "first/a.h");
  REQUIRE(sample.inventory().mutants.empty());

  const auto switch_on = [&](const char* header) { write_file(root / header, "#define ON"); };
  SUBCASE("beside the source") { switch_on("a.h"); }
  SUBCASE("in a new folder of an earlier one") { switch_on("first/lib/b.h"); }
  SUBCASE("in a folder that was missing") { switch_on("absent/a.h"); }
  SUBCASE("that is only asked about") { switch_on("late/c.h"); }
  SUBCASE("in the place of a folder") {
    fs::remove(root / "first/a.h");
    switch_on("first/a.h");
  }
  SUBCASE("through a link that points elsewhere") {
    switch_on("next/a.h");
    write_file(root / "next/lib/b.h", "");
    fs::remove(root / "linked");
    fs::create_directory_symlink("next", root / "linked");
  }
  CHECK(mutants_of(sample.inventory(), "COD").size() == 1);
}

TEST_CASE("a new file on the include path that no unit asks for costs no scan") {
  const Sample sample({{"a.cpp", "#include <stddef.h>\nbool f(bool a) { return !a; }"}});
  const auto written = [&] {
    CHECK(mutants_of(sample.inventory(), "COD").size() == 1);
    std::map<fs::path, fs::file_time_type> times;
    for (const auto& entry : fs::directory_iterator(sample.request.cache)) {
      times[entry] = entry.last_write_time();
    }
    return times;
  };
  const auto before = written();
  write_file(sample.request.root / "a.o", "");
  CHECK((written() == before));
}

TEST_CASE("skipped calls and macros are left alone, under an alias too") {
  Sample sample({{"a.cpp", R"(#include <cassert>
#define INSIST assert
#define REQUIRE(x) do { assert((x) && "required"); } while (0)
#define KEEP(x) (x)
struct Log { Log& operator<<(bool); };
namespace my { Log& log_it(bool); }
bool f(bool a) {
  assert(!a);
  INSIST(!a);
  REQUIRE(!a);
  KEEP(INSIST(!a));
  my::log_it(!a) << !a;
  return KEEP(!a);
})"}});
  sample.request.skip_calls = {"assert", "log*"};
  const Inventory inventory = sample.inventory();
  CHECK(edited_lines(inventory, "COD") == Strings{"return KEEP(a);"});
  CHECK(mutants_of(inventory, "SDL").empty());
}

TEST_CASE("an ignore comment covers its line, or what stands below it") {
  const Inventory inventory = Sample({{"a.cpp", R"(// evomut: ignore all of it is for debugging
bool f(bool a) {
  return !a;
}
void g(bool& a, bool& b) {
  a = !a;  // evomut: ignore cod, SDL on purpose
  /* Evomut: ignore [ROR] */
  b = !b;
  // evomut: ignore [traditional]
  if (a) {
    b = !a;
  }
  a = !b;
})"}})
                                  .inventory();
  CHECK(edited_lines(inventory, "COD") == Strings{"b = b;", "a = b;"});
  CHECK(mutants_of(inventory, "COD").at(0).remark == "all of it is for debugging");
  CHECK(mutants_of(inventory, "COD").at(1).remark == "on purpose");
  CHECK(inventory.files.at("a.cpp").idle_ignores == std::vector{7});
  CHECK_THROWS_WITH(Sample({{"a.cpp", "\n// evomut: ignore [RRO]\nint n;"}}).inventory(),
                    doctest::Contains("a.cpp:2: there is no operator 'RRO'"));
}

TEST_CASE("an edit moves no line whose number the code uses") {
  const Inventory inventory =
      Sample({{"a.cpp", "int f(int a) {\n  a =\n 1;\n  return __LINE__;\n}"}}).inventory();
  CHECK(edited(inventory, mutants_of(inventory, "SDL").at(0)) ==
        "int f(int a) {\n  \n;\n  return __LINE__;\n}");
}

TEST_CASE("a comparison that C++20 rewrites is mutated as it is written") {
  const Inventory inventory = Sample({{"a.cpp", R"(#include <compare>
struct S { int n; auto operator<=>(const S&) const = default; };
bool f(S a, S b) { return a < b; })"}},
                                     {"-std=c++20"})
                                  .inventory();
  CHECK(edited_lines(inventory, "ROR").size() == 5);
  CHECK(mutants_of(inventory, "CRP").empty());
}

}  // namespace
}  // namespace evomut::testing
