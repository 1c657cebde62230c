get_directory_property(folders DIRECTORY "${PROJECT_SOURCE_DIR}/mutator" SUBDIRECTORIES)
list(TRANSFORM folders REPLACE ".*/" "mutator/")
add_test(NAME layers WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/check" ${folders})
