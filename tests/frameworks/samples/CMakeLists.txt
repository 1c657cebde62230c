# One small program for each framework, in which variables stand in for mutants.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
add_compile_options(-O0 -w)

function(framework_sample name source)
  add_executable(${name}_sample ${source})
  target_link_libraries(${name}_sample PRIVATE ${ARGN})
  add_dependencies(frameworks_test ${name}_sample)
endfunction()

find_package(Boost REQUIRED COMPONENTS unit_test_framework)
find_package(Catch2 2 REQUIRED)
find_package(GTest REQUIRED)
find_package(Qt5 REQUIRED COMPONENTS Test)

framework_sample(boost_test boost_test.cpp Boost::unit_test_framework)
framework_sample(catch2 catch2.cpp Catch2::Catch2)
framework_sample(doctest doctest.cpp evomut_test_main)
framework_sample(googletest googletest.cpp GTest::gtest_main)
framework_sample(qttest qttest.cpp Qt5::Test)
set_target_properties(qttest_sample PROPERTIES AUTOMOC ON)

# Its CMake targets have the same names as those of version 2, so it is linked by its files.
set(EVOMUT_CATCH3_PREFIX "" CACHE PATH "An installation of Catch2 v3, to test with as well")
if(EVOMUT_CATCH3_PREFIX)
  framework_sample(catch3 catch2.cpp Catch2Main Catch2)
  target_include_directories(catch3_sample SYSTEM PRIVATE "${EVOMUT_CATCH3_PREFIX}/include")
  target_link_directories(catch3_sample PRIVATE "${EVOMUT_CATCH3_PREFIX}/lib")
endif()
