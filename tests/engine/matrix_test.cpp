#include "gamera_core/experiment/matrix.h"

#include <doctest/doctest.h>

#include "tests/support/scratch.h"

using namespace evomut;
using doctest::Contains;

namespace {

gamera::Matrix load(const std::string& mutants, const std::string& cells) {
  const testing::Scratch folder;
  folder.write("mutants.csv",
               "\xEF\xBB\xBFid,operator,location,attribute,file,status,differing,line,column,"
               "function,change,known,seconds,probed,reaching,cost\r\n" +
                   mutants);
  folder.write("matrix.csv", "id,case1,case2\r\n" + cells);
  return gamera::load_matrix(folder.path());
}

std::string row(const std::string& start) { return start + ",1,1,f,c,,0.5,1,1 2,1\r\n"; }

}  // namespace

TEST_CASE("a matrix's locations are folded across its files, as the adapter's are") {
  const gamera::Matrix matrix =
      load(row("x,SDL,1,1,b.cpp,Killed,2") + row("y,SDL,1,1,a.cpp,CompileError,") +
               row("z,COI,1,1,b.cpp,Survived,1"),
           "x,crash,notrun\r\ny,,\r\nz,pass,unreached\r\n");
  const auto& space = matrix.subject.space;
  CHECK(matrix.results.at(*space.find("COI", 1, 1)).status() == "alive");
  CHECK(matrix.results.at(*space.find("SDL", 1, 1)).status() == "invalid");
  CHECK(matrix.results.at(*space.find("SDL", 2, 1)).killers == std::vector<std::uint32_t>{0, 1});
  CHECK(matrix.subject.hints.at(*space.find("SDL", 2, 1)).id == "x");
}

TEST_CASE("attributes stay, unless a sample has left only some of them") {
  const std::string three = row("a,ROR,1,1,a.cpp,Survived,") + row("b,ROR,1,2,a.cpp,Survived,") +
                            row("c,ROR,2,2,a.cpp,Survived,");
  const std::string cells = "a,,\nb,,\nc,,\n";
  using Words = std::vector<std::string>;
  CHECK(load(three, cells).subject.space.words(2) == Words{"ROR", "3", "1"});
  const gamera::Matrix whole = load(three + row("d,ROR,2,1,a.cpp,Survived,"), cells + "d,,\n");
  CHECK(whole.subject.space.words(2) == Words{"ROR", "2", "1"});
  CHECK(whole.subject.hints.at(2).id == "d");
}

TEST_CASE("an unfinished or damaged matrix is refused") {
  const std::string good = row("x,SDL,1,1,a.cpp,Killed,1");
  CHECK_THROWS_WITH(load(row("x,SDL,1,1,a.cpp,Pending,"), "x,,\n"), Contains("has not been run"));
  CHECK_THROWS_WITH(load(row("x,SDL,1,1,a.cpp,Killed,3"), "x,,\n"), Contains("in differing"));
  CHECK_THROWS_WITH(load(good, "y,fail,pass\n"), Contains("expected x"));
  CHECK_THROWS_WITH(load(good, "x,fail\n"), Contains("matrix.csv, row 2"));
  CHECK_THROWS_WITH(load(good, "x,fail,maybe\n"), Contains("'maybe' is no outcome"));
  CHECK_THROWS_WITH(load(good, "x,,\ny,,\n"), Contains("has no such row"));
  CHECK_THROWS_WITH(load(good + good, "x,,\nx,,\n"), Contains("has a row already"));
}
