#include "gamera_core/backend/journal.h"

#include <doctest/doctest.h>

#include "tests/support/scratch.h"

using namespace evomut;
using gamera::Journal;

TEST_CASE("a journal gives back its whole rows, to the same search only") {
  const testing::Scratch folder;
  const fs::path file = folder.path() / "journal.csv";
  Journal first(file, "key", 3);
  first.add(7, {.killers = {0, 2}, .seconds = 1.5});
  first.add(2, {.valid = false});
  CHECK(first.results().size() == 2);
  append_file(file, "9,1,");

  Journal(file, "key", 3).add(4, {});
  const Journal last(file, "key", 3);
  CHECK(last.results().size() == 3);
  CHECK(last.results().at(7).killers == std::vector<std::uint32_t>{0, 2});
  CHECK(last.results().at(7).seconds == 1.5);
  CHECK(last.results().at(2).status() == "invalid");
  CHECK(last.results().at(4).status() == "alive");

  CHECK_THROWS_WITH(Journal(file, "key", 2), doctest::Contains("journal.csv is damaged"));
  CHECK(Journal(file, "other", 3).results().empty());
}
