#include "mutator/report/patch.h"

#include <doctest/doctest.h>

#include <random>

#include "common/process.h"
#include "tests/support/scratch.h"

namespace evomut {
namespace {

TEST_CASE("a patch has three lines of context, and leaves out what stays") {
  const std::vector<Edit> edits = {{"a.cpp", {8, 12}, "E\nf\n"}};
  CHECK(make_patch(edits, {{"a.cpp", "a\nb\nc\nd\ne\nf\ng\nh\ni\n"}}) ==
        "--- a/a.cpp\n+++ b/a.cpp\n@@ -2,7 +2,7 @@\n b\n c\n d\n-e\n+E\n f\n g\n h\n");
}

TEST_CASE("patch and git apply make just the edits, in any file") {
  std::mt19937 random(1);
  const auto text = [&](std::size_t most) {
    constexpr std::array pieces = {"x", "y;", "\n", "\n", "\r\n", "\t", " ", "\xE9", "-- a", "\\"};
    std::string made;
    for (auto count = random() % most; count > 0; --count) made += pieces[random() % pieces.size()];
    return made;
  };
  constexpr std::array names = {"a", "my dir/a b", "café", "caf\xE9", "q\"\\\t"};

  std::map<std::string, std::string> contents;
  for (std::size_t number = 0; number < 300; ++number) {
    contents[names[number % names.size()] + std::to_string(number)] =
        (number % 3 == 0 ? "\xEF\xBB\xBF" : "") + text(number % 2 == 0 ? 150 : 6);
  }
  std::vector<Edit> edits;
  for (const auto& [file, content] : contents) {
    for (std::uint32_t at = random() % (content.size() + 1); at <= content.size();) {
      const auto end = std::min<std::uint32_t>(at + random() % 9, content.size());
      edits.push_back({file, {at, end}, text(4)});
      at = end + 1 + random() % 70;
    }
  }
  const std::string patch = make_patch(edits, contents);

  using Words = std::vector<std::string>;
  for (const Words& tool : {Words{"patch", "-p1", "--fuzz=0"}, Words{"git", "apply"}}) {
    const testing::Scratch repository;
    const fs::path root = repository.path() / "subfolder";
    REQUIRE(run({.words = {"git", "init", "-q"}, .directory = repository.path()}).status == 0);
    for (const auto& [file, content] : contents) write_file(root / file, content);
    const Finished applied = run({.words = tool, .directory = root, .input = patch});
    REQUIRE_MESSAGE(applied.status == 0, applied.err, applied.out);
    for (const auto& [file, content] : contents) {
      CHECK_MESSAGE(read_file(root / file) == apply_edits(file, content, edits), tool[0], file);
    }
  }
}

}  // namespace
}  // namespace evomut
