# Cases that depend on each other, and the ways in which frameworks forgive or skip one.
cmake_minimum_required(VERSION 3.20)
project(cases CXX)
enable_testing()
find_package(GTest REQUIRED)
find_package(Qt5 REQUIRED COMPONENTS Test)
include(GoogleTest)

add_library(ferry src/ferry.cpp)
target_include_directories(ferry PUBLIC src)

add_executable(ferry_test tests/ferry_test.cpp)
target_link_libraries(ferry_test ferry GTest::gtest_main)
add_test(NAME in_order COMMAND ferry_test --gtest_filter=Crossing.*)
gtest_discover_tests(ferry_test TEST_FILTER -Crossing.*)

add_executable(horn_test src/horn.cpp tests/horn_test.cpp)
set_target_properties(horn_test PROPERTIES AUTOMOC ON)
target_link_libraries(horn_test ferry Qt5::Test)
add_test(NAME horn COMMAND horn_test)
