add_test(NAME slurm COMMAND "${PROJECT_SOURCE_DIR}/scripts/with-slurm"
  "${CMAKE_CURRENT_SOURCE_DIR}/check" "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
set_tests_properties(slurm PROPERTIES TIMEOUT 300)
