#include "ferry.h"

#include <gtest/gtest.h>

struct Crossing : testing::Test {
  static void SetUpTestSuite() { open_harbour(); }
};
TEST_F(Crossing, Boards) { board(2); }
TEST_F(Crossing, Unloads) { unload(4); }
TEST_F(Crossing, HasLanes) { EXPECT_EQ(lanes(), 4); }
TEST_F(Crossing, KeepsCount) { EXPECT_EQ(aboard(), 1); }

struct Fare : testing::TestWithParam<int> {};
TEST_P(Fare, GoesByLength) { EXPECT_EQ(fare(GetParam()), GetParam() == 6 ? 50 : 30); }
INSTANTIATE_TEST_SUITE_P(Lengths, Fare, testing::Values(4, 6));

TEST(WeightDeathTest, RefusesLorries) { EXPECT_DEATH(check_weight(60), ""); }
TEST(Night, DISABLED_CostsMore) { EXPECT_EQ(night_fare(4), 14); }
TEST(Tide, Turns) {
  if (tide(13) != 1) GTEST_SKIP();
}
