# One library and one test, which CMake, Make and Meson can each build.
cmake_minimum_required(VERSION 3.20)
project(small CXX)
enable_testing()
add_library(oven src/oven.cpp)
add_executable(oven_test tests/oven_test.cpp)
target_link_libraries(oven_test oven)
add_test(NAME oven COMMAND oven_test)
