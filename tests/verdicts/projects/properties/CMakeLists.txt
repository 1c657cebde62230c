# Tests that pass by CTest's properties, and that share files in the source and build folders.
cmake_minimum_required(VERSION 3.20)
project(properties CXX)
enable_testing()
add_executable(kiln src/kiln.cpp)

# kiln_test(NAME SCRIPT [PROPERTY VALUE]...): in the script, $0 is the program.
function(kiln_test name script)
  add_test(NAME ${name} COMMAND sh -c "${script}" $<TARGET_FILE:kiln>)
  set_tests_properties(${name} PROPERTIES TIMEOUT 60 ${ARGN})
endfunction()

kiln_test(refuses [["$0" f 1400]] WILL_FAIL ON)
kiln_test(reports [["$0" h 3 && false]] PASS_REGULAR_EXPRESSION "^hours 12\n$")
kiln_test(is_quiet [["$0" w 20]] FAIL_REGULAR_EXPRESSION "cracked")
kiln_test(may_skip [["$0" s 2]] SKIP_RETURN_CODE 77)
kiln_test(glazes [["$0" g 0 | cmp - glaze.txt]]
  ENVIRONMENT LAYERS=3 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests" LABELS glaze)

kiln_test(unloads [[rm shelf]] FIXTURES_CLEANUP shelf)
kiln_test(counts [[grep -x 12 shelf]] FIXTURES_REQUIRED shelf REQUIRED_FILES shelf)
kiln_test(loads [["$0" l 4 > shelf]] FIXTURES_SETUP shelf)

kiln_test(shrinks [["$0" k 50 > size]])
kiln_test(measures [[grep -x 45 size]] DEPENDS shrinks)

# Both append to one file of the source folder, and leave it behind if they fail.
kiln_test(logs_morning [["$0" m 6 >> log && grep -cx 7 log | grep -x 1 && ! grep -vx 7 log && rm log]]
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
kiln_test(logs_evening [["$0" e 2 >> log && grep -cx 4 log | grep -x 1 && ! grep -vx 4 log && rm log]]
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")

# No other run may be in this folder, which lies outside the project, at the same time.
foreach(name vents_left vents_right)
  kiln_test(${name} [[mkdir "$HOME/flue" && "$0" v 2 && sleep 0.05 && rmdir "$HOME/flue"]]
    RESOURCE_LOCK flue)
endforeach()
kiln_test(vents_alone [[mkdir "$HOME/flue" && "$0" v 2 && sleep 0.05 && rmdir "$HOME/flue"]]
  RUN_SERIAL ON)

kiln_test(never false DISABLED ON)
