find_package(doctest REQUIRED)
evomut_library(test_main doctest::doctest)

# evomut_test(NAME [LIBRARY...]): every .cpp of this folder, as the doctest program NAME_test.
function(evomut_test name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE evomut_test_main evomut_common ${ARGN})
  target_compile_options(${name}_test PRIVATE -O0)
  target_compile_definitions(${name}_test PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS
    EVOMUT_SOURCE_DIR="${PROJECT_SOURCE_DIR}" EVOMUT_BINARY_DIR="${PROJECT_BINARY_DIR}")
  add_test(NAME ${name} COMMAND ${name}_test)
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
