# Faults that only a sanitizer notices.
cmake_minimum_required(VERSION 3.20)
project(sanitizers CXX)
enable_testing()
add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)
add_executable(loom_test src/loom.cpp tests/loom_test.cpp)
add_test(NAME loom COMMAND loom_test)
