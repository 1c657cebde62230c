# The build tree is laid out like an installation, so programs find their helpers in one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(EVOMUT_HELPER_DIR libexec/evomut)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers)
# GCC 12 sees overlapping memory in many a sum of strings.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)
add_link_options(LINKER:--as-needed)
include_directories("${PROJECT_SOURCE_DIR}")

# evomut_library(NAME [LIBRARY...]): every .cpp of this folder but main.cpp, as evomut_NAME.
function(evomut_library name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(evomut_${name} STATIC ${sources})
  target_link_libraries(evomut_${name} PUBLIC ${ARGN})
endfunction()

# evomut_program(NAME SOURCE [LIBRARY...]): a program that users call, with its man page and its
# bash completion, which it writes itself.
function(evomut_program name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
    COMMAND ${name} --manual man > ${name}.1
    COMMAND ${name} --manual bash > ${name}.bash
    BYPRODUCTS ${name}.1 ${name}.bash)
  install(TARGETS ${name} DESTINATION bin)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.bash" RENAME ${name}
    DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
endfunction()

# evomut_helper(NAME SOURCE [LIBRARY...]): a program that only evomut calls.
function(evomut_helper name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/${EVOMUT_HELPER_DIR}")
  install(TARGETS ${name} DESTINATION ${EVOMUT_HELPER_DIR})
endfunction()
