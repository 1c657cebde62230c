# Operators wherever C++ allows them, in a unity build with a precompiled header and strict flags.
cmake_minimum_required(VERSION 3.20)
project(language CXX)
enable_testing()

add_library(garden src/evaluation.cpp src/macros.cpp src/places.cpp src/startup.cpp)
target_include_directories(garden PUBLIC src)
target_compile_definitions(garden PRIVATE NDEBUG)
target_compile_options(garden PRIVATE
  -O2 -Wall -Wextra -Wpedantic -Wshadow -Wold-style-cast -Wundef -Werror
  "$<$<CXX_COMPILER_ID:GNU>:-fno-ipa-sra;-fconstexpr-loop-limit=4096;-Wlogical-op;-Wuseless-cast>")
target_precompile_headers(garden PRIVATE src/garden.h)
set_target_properties(garden PROPERTIES UNITY_BUILD ON)

add_executable(checks tests/checks.cpp tests/other_types.cpp)
target_link_libraries(checks garden)
add_test(NAME checks COMMAND checks)
