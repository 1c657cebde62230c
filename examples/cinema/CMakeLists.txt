# A box office whose tests all pass, and still miss some faults.
cmake_minimum_required(VERSION 3.16)
project(cinema CXX)
set(CMAKE_CXX_STANDARD 17)

add_library(cinema src/booking.cpp src/ticket.cpp)
target_include_directories(cinema PUBLIC src)

enable_testing()
find_package(doctest REQUIRED)
add_executable(cinema_test tests/booking_test.cpp tests/main.cpp tests/ticket_test.cpp)
target_link_libraries(cinema_test PRIVATE cinema doctest::doctest)
add_test(NAME cinema COMMAND cinema_test)
