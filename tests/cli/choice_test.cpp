#include "mutator/cli/choice.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "common/process.h"
#include "mutator/cli/changes.h"
#include "mutator/cli/draw.h"
#include "tests/support/scratch.h"

namespace evomut {
namespace {

using Words = std::vector<std::string>;

/// A file of 40 lines. Each has two variants of ROR, of which the second is invalid, and one
/// mutant of AIU. Every tenth needs a build of its own.
struct FortyLines {
  testing::Scratch scratch;
  Settings settings{.root = scratch.path()};
  Inventory inventory;

  FortyLines() {
    for (int line = 1; line <= 40; ++line) inventory.files["a.cpp"].content += "x\n";
    for (int line = 1; line <= 40; ++line) add({"AIU", line, 1, "a.cpp"});
    for (int line = 1; line <= 40; ++line) {
      add({"ROR", line, 1, "a.cpp"});
      add({"ROR", line, 2, "a.cpp"}).known = Mutant::Known::invalid;
    }
  }

  Mutant& add(const MutantId& id) {
    const auto begin = static_cast<std::uint32_t>(2 * (id.location - 1));
    Mutant mutant{.id = id, .span = {begin, begin + 1}, .fingerprint = to_string(id)};
    if (id.location % 10 != 0) mutant.site = Site{};
    return inventory.mutants.emplace_back(mutant);
  }

  Words chosen() const {
    Words ids;
    for (const Mutant* each : choose(settings, inventory).mutants)
      ids.push_back(to_string(each->id));
    return ids;
  }
};

TEST_CASE_FIXTURE(FortyLines,
                  "the default is the quick operators, and only a matrix has invalid variants") {
  CHECK(chosen().size() == 40);
  CHECK(choose(settings, inventory).left_out == 40);
  settings.matrix = true;
  CHECK(chosen().size() == 80);
  settings.operators = {"cod"};
  CHECK_THROWS_WITH(chosen(),
                    "the operators cod make no mutant in 1 product file. --operators all makes 80");
}

TEST_CASE_FIXTURE(FortyLines, "--only takes IDs of any operator, lines and ranges") {
  settings.choice.only = {"./a.cpp:3", "aiu:7:1:a.cpp", "a.cpp:3-4", scratch.path() / "a.cpp:9:1:"};
  CHECK(chosen() == Words{"AIU:7:1:a.cpp", "ROR:3:1:a.cpp", "ROR:4:1:a.cpp", "ROR:9:1:a.cpp"});
  for (const char* word : {"a.cpp:41", "b.cpp:1", "a.cpp", "ROR:1:2:a.cpp", "RXR:1:1:a.cpp"}) {
    settings.choice.only = {"a.cpp:1", word};
    CHECK_THROWS_AS(chosen(), Error);
  }
  settings.choice.only = {"ROR:41:1:a.cpp"};
  CHECK_THROWS_WITH(chosen(),
                    "there is no mutant ROR:41:1:a.cpp: in that file, ROR has locations 1 "
                    "to 40 and attributes 1 to 5");
}

TEST_CASE_FIXTURE(FortyLines, "a sample depends on its seed alone, and a larger one holds it") {
  settings.choice.sample = 10;
  const Words first = chosen();
  CHECK(first.size() == 10);
  settings.choice.sample = 20;
  const Words larger = chosen();
  for (const std::string& id : first) CHECK(std::ranges::count(larger, id) == 1);
  settings.choice.seed = 2;
  CHECK(chosen() != larger);
}

TEST_CASE_FIXTURE(FortyLines, "shards part the mutants, and share the costly ones evenly") {
  const Words whole = chosen();
  for (const int count : {1, 2, 3, 4, 50}) {
    Words all;
    for (int number = 1; number <= count; ++number) {
      settings.choice.shard = std::to_string(number) + "/" + std::to_string(count);
      const Choice choice = choose(settings, inventory);
      const auto costly =
          std::ranges::count_if(choice.mutants, [](auto* each) { return !each->site; });
      CHECK(costly <= (4 + count - 1) / count);
      std::ranges::copy(chosen(), std::back_inserter(all));
    }
    CHECK(std::ranges::is_permutation(all, whole));
  }
  for (const char* text : {"0/2", "3/2", "1", "1/x", "1/99999999999"}) {
    CHECK_THROWS_AS(parse_shard(text), Error);
  }
}

void shell(const fs::path& folder, const std::string& script) {
  const Finished finished =
      run({.words = {"sh", "-ec",
                     "git() { command git -c user.name=a -c user.email=a@a \"$@\"; }\n" + script},
           .directory = folder});
  REQUIRE_MESSAGE(finished.status == 0, finished.err);
}

TEST_CASE("changes count from the merge base, committed or not") {
  const testing::Scratch repository;
  shell(repository.path(), R"(
    mkdir app; cd app; git init -q -b main ..
    seq 1 20 > 'é a.cpp'; seq 30 50 > old.cpp; seq 60 70 > same.cpp
    git add .; git commit -qm first; git branch topic
    sed -i 1s/$/x/ same.cpp; git commit -qam later; git checkout -q topic
    sed -i -e 3,4s/$/x/ -e 15d 'é a.cpp'; git mv old.cpp moved.cpp; git commit -qam topic
    sed -i 10s/$/x/ 'é a.cpp' moved.cpp; echo x > new.cpp; touch same.cpp
    git clone -q --depth 1 --no-single-branch "file://$PWD/.." ../shallow)");
  const fs::path root = repository.path() / "app";
  Inventory inventory;
  for (const char* file : {"é a.cpp", "moved.cpp", "same.cpp", "new.cpp"}) inventory.files[file];

  const std::string index = read_file(repository.path() / ".git/index");
  LinesOfFiles lines = changed_lines(root, merge_base(root, "main"), inventory);
  using Ranges = std::vector<LineRange>;
  CHECK(lines["é a.cpp"] == Ranges{{3, 4}, {10, 10}});
  CHECK(lines["moved.cpp"] == Ranges{{10, 10}});
  CHECK(lines["new.cpp"] == Ranges{LineRange{}});
  CHECK(lines["same.cpp"].empty());
  CHECK(read_file(repository.path() / ".git/index") == index);

  CHECK_THROWS_WITH(merge_base(root, "--all"), doctest::Contains("Name a branch"));
  CHECK_THROWS_WITH(merge_base(repository.path() / "shallow", "origin/main"),
                    doctest::Contains("git fetch --unshallow"));
}

}  // namespace
}  // namespace evomut
