#include "adapter/fold.h"

#include <doctest/doctest.h>

#include <map>
#include <random>

using namespace evomut::adapter;

TEST_CASE("the second file's locations follow the first's") {
  const Fold fold({{"b.cpp", 2}, {"a.cpp", 3}});
  CHECK(fold.locations() == 5);
  CHECK(fold.unfold(3) == FileLocation{"a.cpp", 3});
  CHECK(fold.unfold(4) == FileLocation{"b.cpp", 1});
}

TEST_CASE("files are ordered bytewise") {
  const Fold fold({{"\xe9.cpp", 1}, {"a/b.cpp", 1}, {"a.cpp", 1}, {"Z.cpp", 1}});
  int location = 0;
  for (const char* file : {"Z.cpp", "a.cpp", "a/b.cpp", "\xe9.cpp"}) {
    CHECK(fold.unfold(++location).file == file);
  }
}

TEST_CASE("the fold is a bijection that keeps the order") {
  std::mt19937 random(1);
  for (int round = 0; round < 300; ++round) {
    std::map<std::string, int> sorted;
    std::vector<Fold::File> files;
    for (auto left = random() % 12; left > 0; --left) {
      const std::string path(1 + random() % 3, static_cast<char>(random()));
      const int locations = static_cast<int>(random() % 5);
      if (sorted.emplace(path, locations).second) files.push_back({path, locations});
    }
    const Fold fold(files);
    int folded = 0;
    for (const auto& [path, locations] : sorted) {
      for (int location = 1; location <= locations; ++location) {
        REQUIRE(fold.fold({path, location}) == ++folded);
        REQUIRE(fold.unfold(folded) == FileLocation{path, location});
      }
    }
    REQUIRE(fold.locations() == folded);
  }
}
