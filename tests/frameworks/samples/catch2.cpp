#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#define CATCH_CONFIG_MAIN
#include <catch2/catch.hpp>
#endif

#include "fault.h"

TEST_CASE("first", "[tag]") { CHECK(sound("FIRST")); }
TEST_CASE("hidden", "[.]") { CHECK(false); }
TEST_CASE("tolerated", "[!mayfail]") { CHECK(false); }
TEST_CASE("a, [b] & \"c\"") {
  SECTION("one") { CHECK(true); }
  SECTION("two") { CHECK(sound("SECOND")); }
}
TEST_CASE("~third") { REQUIRE(sound("THIRD")); }
TEST_CASE("last") { CHECK(true); }
