# C++11 beside C, in each kind of library, in other processes and threads, and in a generator.
cmake_minimum_required(VERSION 3.20)
project(linking C CXX)
enable_testing()
find_package(Threads REQUIRED)
if(NOT FROM_PRESET OR NOT FROM_TOOLCHAIN)
  message(FATAL_ERROR "Configure with the preset")
endif()
set(CMAKE_CXX_STANDARD 11)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
add_compile_options(-pedantic-errors)

add_executable(write_table src/write_table.cpp)
add_custom_command(OUTPUT table.cpp COMMAND write_table > table.cpp DEPENDS write_table)
add_library(tuning STATIC src/tuning.cpp src/octave.c table.cpp)
target_link_libraries(tuning PUBLIC Threads::Threads)

add_library(tempo SHARED src/tempo.cpp)
target_link_options(tempo PRIVATE LINKER:--no-undefined)
add_library(echo MODULE src/echo.cpp)
add_executable(metronome src/metronome.cpp)

add_executable(checks tests/checks.cpp)
target_link_libraries(checks tuning tempo ${CMAKE_DL_LIBS})
add_dependencies(checks echo metronome)
add_test(NAME checks COMMAND checks $<TARGET_FILE:echo> $<TARGET_FILE:metronome>)

add_executable(broken tests/broken.cpp)
