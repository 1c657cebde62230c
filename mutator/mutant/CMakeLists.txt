include("${PROJECT_SOURCE_DIR}/cmake/operators.cmake")

evomut_library(mutant evomut_common)
target_include_directories(evomut_mutant PRIVATE "${EVOMUT_OPERATOR_TABLES}")
