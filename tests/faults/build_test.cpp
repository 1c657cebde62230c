// Builds that could make a verdict false, or a stale one seem fresh.

#include <fmt/core.h>

#include "tests/faults/tiny_project.h"

namespace evomut::testing {
namespace {

constexpr const char* doubling = "int twice(int n) { return n * 2; }\n";
constexpr const char* check_doubling = "int twice(int);\nint main() { return twice(3) != 6; }\n";
const std::vector<std::string> arithmetic = {"--operators", "ARB"};

void add_to_build(const SampleProject& project, const std::string& text) {
  project.write("CMakeLists.txt", read_file(project.root() / "CMakeLists.txt") + text + "\n");
}

TEST_CASE("a project's own launcher, on a folder or a target, hides no change") {
  const TinyProject project(
      "struct Box { int size; Box(); };\nBox::Box() : size(4) {}\n"
      "int size() { alignas(4) char room[4] = {}; void* at = room;\n"
      "  struct Placed : Box { static void* operator new(unsigned long, void* p) { return p; } };\n"
      "  return (new (at) Placed)->size; }\n",
      "int size();\nint main() { return size() != 4; }\n");
  SUBCASE("folder") {
    add_to_build(project, "set_property(DIRECTORY PROPERTY RULE_LAUNCH_COMPILE env)");
  }
  SUBCASE("target") {
    add_to_build(project, "set_property(TARGET check PROPERTY RULE_LAUNCH_COMPILE env)");
  }
  const std::vector<Reported> mutants = project.test({"--operators", "CID"});
  REQUIRE(mutants.size() == 1);
  CHECK(mutants[0].status == "Killed");
}

TEST_CASE("a dollar sign in a definition, and a stray cache file among the sources") {
  const TinyProject project(doubling, check_doubling);
  add_to_build(project, R"(target_compile_definitions(check PRIVATE "PRICE=\"$5\""))");
  project.write("src/CMakeCache.txt", "");
  project.write("src/CMakeLists.txt", "");
  CHECK(with(project.test(arithmetic), "n + 2").status == "Killed");
}

TEST_CASE("the user's own program, built into the source tree, does not replace ours") {
  const TinyProject project(doubling, check_doubling);
  add_to_build(
      project,
      "set_target_properties(check PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/bin)");
  project.test(arithmetic);
  fs::create_directory(project.root() / "bin");
  fs::copy_file("/bin/true", project.root() / "bin/check");
  fs::remove_all(project.root() / "evomut-out");
  CHECK(with(project.test(arithmetic), "n + 2").status == "Killed");
}

TEST_CASE("a generator's mutants change what is built") {
  const TinyProject project(doubling, "#include \"six.h\"\nint main() { return SIX != 6; }\n");
  const auto generate = [&](std::string_view value) {
    project.write("tests/generate.cpp", fmt::format(R"(#include <cstdio>
int twice(int);
int main() {{ std::printf("#define SIX %d\n", {}); }})",
                                                    value));
  };
  add_to_build(project, R"(add_executable(generate src/code.cpp tests/generate.cpp)
add_custom_command(OUTPUT six.h COMMAND generate > six.h DEPENDS generate)
target_sources(check PRIVATE six.h)
target_include_directories(check PRIVATE ${PROJECT_BINARY_DIR}))");
  SUBCASE("also if it is a test itself") {
    add_to_build(project, "add_test(NAME generates COMMAND generate)");
  }
  SUBCASE("also if it reached none of them last time") {
    generate("6");
    CHECK(with(project.test(arithmetic), "n + 2").status == "NoCoverage");
  }
  generate("twice(3)");
  CHECK(with(project.test(arithmetic), "n + 2").status == "Killed");
}

TEST_CASE("a variable that the build reads is an input") {
  const TinyProject project(doubling,
                            "int twice(int);\nint main() { return twice(N) != N + N; }\n");
  add_to_build(project, "target_compile_definitions(check PRIVATE N=$ENV{SAMPLE_NUMBER})");
  for (const auto& [number, status] : {std::pair("2", "Survived"), std::pair("3", "Killed")}) {
    Command command = project.command("test", arithmetic);
    command.environment["SAMPLE_NUMBER"] = number;
    REQUIRE(run(command).status == 0);
    CHECK(with(project.report(), "n + 2").status == status);
  }
}

TEST_CASE("a compiler that is killed once has refused nothing") {
  const TinyProject project("constexpr int six = 3 * 2;\nint number() { return six; }\n",
                            "int number();\nint main() { return number() != 6; }\n");
  project.write("flaky.sh", R"(case "$*" in *code.cpp*)
  if grep -q '3 + 2' "$1/src/code.cpp" && mkdir "$2/once"; then kill -9 $$; fi
esac
shift 2
exec "$@")");
  add_to_build(project,
               fmt::format("set_target_properties(check PROPERTIES CXX_COMPILER_LAUNCHER "
                           "\"sh;${{PROJECT_SOURCE_DIR}}/flaky.sh;${{PROJECT_SOURCE_DIR}};{}\")",
                           project.scratch().string()));
  CHECK(with(project.test(arithmetic), "3 + 2").status == "Killed");
  CHECK(fs::exists(project.scratch() / "once"));
}

TEST_CASE("a Makefile that names the user's folder is refused before it can write there") {
  const TinyProject project(doubling, check_doubling,
                            "[build]\ncommand = 'make'\n[tests]\ncommand = './check'\n");
  project.write("Makefile",
                fmt::format("all:\n\tcd {} && c++ */*.cpp -o check\n", project.root().string()));
  const Finished refused = run(project.command("test"));
  CHECK(refused.status == 2);
  CHECK(mentions(refused.err, "Makefile names"));
  CHECK(!fs::exists(project.root() / "check"));
}

}  // namespace
}  // namespace evomut::testing
