#include "mutator/sandbox/folder.h"

#include <doctest/doctest.h>

#include <random>

#include "mutator/project/tree_files.h"
#include "tests/support/scratch.h"

namespace evomut {
namespace {

void meddle(const fs::path& folder, std::mt19937& random) {
  for (int step = 0; step < 8; ++step) {
    fs::path path = folder / std::string(1, static_cast<char>('a' + random() % 3));
    if (fs::is_directory(fs::symlink_status(path)) && random() % 2 == 0) path /= "inner";
    const auto action = random() % 4;
    remove_tree(path);
    if (action == 1) write_file(path, std::string(random() % 5, 'x'));
    if (action == 2) fs::create_directory(path);
    if (action == 3) fs::create_symlink(std::to_string(random() % 2), path);
  }
}

}  // namespace

TEST_CASE("a folder goes back to any snapshot, and to its pristine state") {
  for (unsigned seed = 0; seed < 100; ++seed) {
    CAPTURE(seed);
    std::mt19937 random(seed);
    const testing::Scratch live;
    const testing::Scratch pristine;
    meddle(pristine.path(), random);
    const Folder folder{live.path(), pristine.path(), [&] {
                          std::set<std::string> paths;
                          add_with_contents(live.path(), "", paths);
                          add_with_contents(pristine.path(), "", paths);
                          return paths;
                        }};
    meddle(live.path(), random);
    const auto snapshot = folder.snapshot();
    const auto leftovers = folder.leftovers();
    meddle(live.path(), random);
    folder.restore(snapshot.value());
    CHECK(folder.leftovers() == leftovers);
    folder.restore({});
    CHECK(folder.leftovers().empty());
  }
}

}  // namespace evomut
