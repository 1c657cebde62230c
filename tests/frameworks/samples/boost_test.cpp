#define BOOST_TEST_MODULE sample
#include <boost/test/unit_test.hpp>

#include "fault.h"

BOOST_AUTO_TEST_CASE(first) { BOOST_REQUIRE(sound("FIRST")); }
BOOST_AUTO_TEST_CASE(never, *boost::unit_test::disabled()) { BOOST_CHECK(false); }
BOOST_AUTO_TEST_SUITE(outer)
BOOST_AUTO_TEST_SUITE(inner)
BOOST_AUTO_TEST_CASE(tolerated, *boost::unit_test::expected_failures(1)) { BOOST_CHECK(false); }
BOOST_AUTO_TEST_CASE(second) { BOOST_CHECK(sound("SECOND")); }
BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_CASE(third) { BOOST_CHECK(sound("THIRD")); }
BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_CASE(last, *boost::unit_test::depends_on("outer/third")) { BOOST_CHECK(true); }
