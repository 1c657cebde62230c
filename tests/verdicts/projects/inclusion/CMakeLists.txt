# Product code that reaches the compiler, or a test, by an unusual way.
cmake_minimum_required(VERSION 3.20)
project(inclusion CXX)
enable_testing()

configure_file(src/copied.h include/copied.h COPYONLY)
add_custom_command(OUTPUT joined.cpp DEPENDS src/part.cpp
  COMMAND "${CMAKE_COMMAND}" -E cat "${PROJECT_SOURCE_DIR}/src/part.cpp" > joined.cpp)
add_library(part OBJECT src/part.cpp)

foreach(speed 1 2)
  add_executable(checks${speed} src/press.cpp joined.cpp tests/checks.cpp)
  add_dependencies(checks${speed} part)
  target_include_directories(checks${speed} PRIVATE "${PROJECT_BINARY_DIR}/include")
  target_compile_definitions(checks${speed} PRIVATE SPEED=${speed})
  target_compile_options(checks${speed} PRIVATE -include "${PROJECT_SOURCE_DIR}/src/forced.h")
  add_test(NAME checks${speed} COMMAND checks${speed})
endforeach()
add_dependencies(checks2 checks1)

# These compile code while they run: one must succeed, and one must not.
add_executable(late EXCLUDE_FROM_ALL tests/late.cpp)
add_test(NAME builds_late COMMAND "${CMAKE_COMMAND}" --build . --target late)
add_test(NAME runs_late COMMAND late)
set_tests_properties(builds_late PROPERTIES FIXTURES_SETUP late)
set_tests_properties(runs_late PROPERTIES FIXTURES_REQUIRED late)
add_test(NAME refuses COMMAND "${CMAKE_CXX_COMPILER}" -fsyntax-only "${PROJECT_SOURCE_DIR}/tests/refused.cpp")
set_tests_properties(refuses PROPERTIES WILL_FAIL ON)
