evomut_test(cli evomut_cli evomut_test_support)

set(reference "${CMAKE_COMMAND}" "-DPROGRAMS=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}"
  "-DPAGE=${PROJECT_SOURCE_DIR}/docs/commands.md")
add_test(NAME command_reference COMMAND ${reference} -P "${CMAKE_CURRENT_SOURCE_DIR}/reference.cmake")
add_custom_target(command_reference VERBATIM
  COMMAND ${reference} -DUPDATE=ON -P "${CMAKE_CURRENT_SOURCE_DIR}/reference.cmake"
  DEPENDS evomut evomut-adapter evomut-gamera)
