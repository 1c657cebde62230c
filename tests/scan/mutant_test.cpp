#include <doctest/doctest.h>

#include "common/error.h"
#include "common/nearest.h"
#include "mutator/mutant/catalogue.h"
#include "mutator/mutant/packing.h"

namespace evomut {
namespace {

TEST_CASE("an ID is read as people type it") {
  CHECK(parse_id("ror:12:3:src/a:b.cpp") == MutantId{"ROR", 12, 3, "src/a:b.cpp"});
  CHECK(to_string(MutantId{"ROR", 12, 3, "a.cpp"}) == "ROR:12:3:a.cpp");
  for (const char* text :
       {"", "a.cpp:12", "ROR:1:1:", "ROR:x:1:a", "ROR:-1:1:a", ":1:1:a", "ROR:99999999999:1:a"}) {
    CHECK_FALSE(parse_id(text));
  }
}

TEST_CASE("edits apply to their own file, in any order") {
  const std::vector<Edit> edits = {{"a", {4, 5}, "c)"}, {"b", {0, 1}, "x"}, {"a", {0, 0}, "("}};
  CHECK(apply_edits("a", "a + b;", edits) == "(a + c);");
  CHECK_THROWS_AS(apply_edits("a", "a", edits), Error);
}

TEST_CASE("operators are chosen by code, number or group") {
  CHECK(find_operator("ror").number == 37);
  CHECK(find_operator("31").attributes == 4);
  CHECK(expand_operators({"traditional", "class"}) == expand_operators({"all"}));
  CHECK(expand_operators({"all"}).size() == catalogue().size());
  CHECK(expand_operators({"Quick"}).contains("ARB"));
  CHECK_FALSE(expand_operators({"quick"}).contains("AIU"));
  CHECK_THROWS_WITH(expand_operators({"qiuck"}), doctest::Contains("did you mean quick?"));
  CHECK(nearest("FILSE", {"tests", "files", "file"}) == "files");
}

TEST_CASE("a packed mutant comes back whole, and damage is an error") {
  const Mutant mutant{
      .id = {"ARB", 300, 2, "a.cpp"},
      .edits = {{"a.cpp", {70'000, 70'001}, std::string("\0/", 2)}},
      .change = "replace + with /",
      .known = Mutant::Known::suppressed,
      .site = Site{.span = {1, 9}, .operands = {{{1, 2}, true}}, .knows_line = true},
      .divisor = Span{5, 9},
      .emitted = false};
  const std::string bytes = pack(mutant);
  const Mutant copy = unpack_mutant(bytes);
  CHECK(copy.id == mutant.id);
  CHECK(copy.edits == mutant.edits);
  CHECK(copy.site == mutant.site);
  CHECK(pack(copy) == bytes);
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    CHECK_THROWS_AS(unpack_mutant(bytes.substr(0, size)), Error);
  }
}

}  // namespace
}  // namespace evomut
