#include "mutator/project/settings.h"

#include <doctest/doctest.h>

#include "tests/support/scratch.h"

namespace evomut {
namespace {

using Words = std::vector<std::string>;

Settings settings_from(const testing::Scratch& scratch, std::string_view text) {
  scratch.write("evomut.toml", text);
  return load_settings(scratch.path());
}

/// The complaint about a settings file, less the file's name.
std::string complaint(std::string_view text) {
  const testing::Scratch scratch;
  try {
    settings_from(scratch, text);
  } catch (const Error& error) {
    CHECK(error.status() == Exit::usage);
    const std::string message = error.what();
    const std::string file = scratch.path() / "evomut.toml";
    return message.starts_with(file) ? message.substr(file.size()) : message;
  }
  return "none";
}

TEST_CASE("a folder needs no settings") {
  const testing::Scratch scratch;
  const Settings settings = load_settings(scratch.path() / ".");
  CHECK(settings.project == scratch.path());
  CHECK(settings.root == scratch.path());
  CHECK(settings.out == scratch.path() / "evomut-out");
  CHECK(settings.skip_calls == Words{"assert"});
  CHECK(settings.jobs >= 1);
}

TEST_CASE("root and out are relative to the settings file") {
  const testing::Scratch scratch;
  scratch.write("code/a.cpp", "");
  scratch.write("ci/a.toml", "root = '../code/'");
  scratch.write("ci/b.toml", "root = '../code'\nout = 'results/'");
  CHECK(load_settings(scratch.path() / "ci/a.toml").out == scratch.path() / "code/evomut-out");
  const Settings settings = load_settings(scratch.path() / "ci/b.toml");
  CHECK(settings.root == scratch.path() / "code");
  CHECK(settings.out == scratch.path() / "ci/results");
}

TEST_CASE("each key reaches its field") {
  const testing::Scratch scratch;
  const Settings settings = settings_from(scratch, R"(
    files = ["src/**"]
    exclude = ["src/old"]
    operators = ["class", "ror"]
    skip_calls = []
    jobs = 3
    namespaces = false
    sample = 50
    fail_under = 80
    max_time = "10m"
    [cmake]
    options = ["-DA=B"]
    preset = "ci"
    targets = ["unit"]
    [build]
    command = "make"
    [tests]
    command = "./run"
    passed = '^\[pass\] (.*)'
    exclude = "slow"
    exclude_label = "network"
    [limits]
    steps = 5_000
    seconds = 0.5
    factor = 4
  )");
  CHECK(settings.files == Words{"src/**"});
  CHECK(settings.exclude == Words{"src/old"});
  CHECK(settings.operators.size() == 2);
  CHECK(settings.skip_calls.empty());
  CHECK(settings.jobs == 3);
  CHECK_FALSE(settings.namespaces);
  CHECK(settings.choice.sample == 50);
  CHECK(settings.fail_under == 80);
  CHECK(settings.max_time == "10m");
  CHECK(settings.build.options == Words{"-DA=B"});
  CHECK(settings.build.preset == "ci");
  CHECK(settings.build.targets == Words{"unit"});
  CHECK(settings.build.command == "make");
  CHECK(settings.tests.command == "./run");
  CHECK(settings.tests.passed == R"(^\[pass\] (.*))");
  CHECK(settings.tests.exclude == "slow");
  CHECK(settings.tests.exclude_label == "network");
  CHECK(settings.limits.steps == 5000);
  CHECK(settings.limits.seconds == 0.5);
  CHECK(settings.limits.factor == 4);
}

TEST_CASE("a file reads the same however it was saved") {
  const testing::Scratch scratch;
  for (const char* text : {"# José\nfiles = ['café/**']\n", "# José\r\nfiles = ['café/**']\r\n",
                           "\xEF\xBB\xBF"
                           "files = ['café/**']",
                           "# Jos\xE9\nfiles = ['caf\xE9/**']\n"}) {
    CHECK(settings_from(scratch, text).files == Words{"café/**"});
  }
}

TEST_CASE("a wrong key gets its line and the nearest right one") {
  CHECK(complaint("\nfile = ['a']") == ":2: unknown key file. Did you mean files?");
  CHECK(complaint("[tests]\npased = 'a'") == ":2: unknown key tests.pased. Did you mean passed?");
  CHECK(complaint("[test]\ncommand = 'a'") == ":1: unknown table [test]. Did you mean [tests]?");
  CHECK(complaint("options = []") ==
        ":1: unknown key options. Did you mean options, below [cmake]?");
  CHECK(complaint("[cmake]\njobs = 2") ==
        ":2: unknown key cmake.jobs. Did you mean jobs, above the first [table]?");
  CHECK(complaint("build = 'make'") == ":1: build is a table. Put its keys below a line [build]");
}

TEST_CASE("a wrong value gets its line and the right form") {
  CHECK(complaint("files = 'src'") == R"(:1: files: must be a list of strings, such as ["src"])");
  CHECK(complaint("jobs = 0") == ":1: jobs: must be a whole number from 1 to 4096");
  CHECK(complaint("seed = -1") == ":1: seed: must be a whole number from 0 up");
  CHECK(complaint("fail_under = nan") == ":1: fail_under: must be a number from 0 to 100");
  CHECK(complaint("plain = 'yes'") == ":1: plain: must be true or false, without quotes");
  CHECK(complaint("\noperators = ['RORR']").starts_with(":2: operators: "));
  CHECK(complaint("\n\nfiles = [src]").starts_with(":3: "));
  CHECK(complaint("root = 'gone'").starts_with(R"(: root "gone" is no folder)"));
  CHECK(complaint("out = '.'").find("holds the project") != std::string::npos);
  CHECK(complaint(std::string("\xFF\xFEj\0o\0", 6)).find("UTF-16") != std::string::npos);
}

}  // namespace
}  // namespace evomut
