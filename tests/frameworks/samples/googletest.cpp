#include <gtest/gtest.h>

#include "fault.h"

TEST(Plain, First) { EXPECT_TRUE(sound("FIRST")); }
TEST(Plain, DISABLED_Never) { FAIL(); }
TEST(Plain, Skips) { GTEST_SKIP(); }
TEST(Plain, RunsAnother) {
  std::puts("[ RUN      ] Plain.RunsAnotherToo\n[  FAILED  ] Plain.RunsAnotherToo (0 ms)");
}
TEST(EndDeathTest, Aborts) { EXPECT_DEATH(std::abort(), ""); }

struct Sized : testing::TestWithParam<int> {};
TEST_P(Sized, Holds) { EXPECT_TRUE(GetParam() == 2 || sound("SECOND")); }
INSTANTIATE_TEST_SUITE_P(Small, Sized, testing::Values(1, 2));

template <class T>
struct Typed : testing::Test {};
TYPED_TEST_SUITE(Typed, testing::Types<int>);
TYPED_TEST(Typed, Holds) { EXPECT_TRUE(sound("THIRD")); }
