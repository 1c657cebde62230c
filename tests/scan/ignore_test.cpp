#include "mutator/scan/ignore.h"

#include <doctest/doctest.h>

#include "mutator/mutant/catalogue.h"

namespace evomut {

TEST_CASE("a name that starts like an operator belongs to the reason") {
  const IgnoreRule rule = parse_ignore("// evomut: ignore cid_cache only saves time", "");
  CHECK(rule.operators == expand_operators({"all"}));
  CHECK(rule.reason == "cid_cache only saves time");
  CHECK_FALSE(ignore_text("// evomut: ignore_list is read below"));
}

TEST_CASE("a no-break space counts as a space") {
  const IgnoreRule rule = parse_ignore("//\u00a0evomut:\u00a0ignore\u00a0ROR\u00a0 on purpose", "");
  CHECK(rule.operators == std::set<std::string>{"ROR"});
  CHECK(rule.reason == "on purpose");
}

TEST_CASE("an ignore comment may start on the second line of a block") {
  const std::string comment = "/**\r\n * evomut: ignore ROR on purpose\r\n */";
  REQUIRE(ignore_text(comment));
  CHECK(parse_ignore(comment, "").operators == std::set<std::string>{"ROR"});
  CHECK(parse_ignore(comment, "").reason == "on purpose");
}

}  // namespace evomut
