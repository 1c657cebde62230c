# The viewers of the HTML reports come from npm, at the versions in package-lock.json.
find_program(NPM npm REQUIRED)
set(EVOMUT_NPM_DIR "${PROJECT_BINARY_DIR}/npm")
set(EVOMUT_NPM_OPTIONS --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error)

# The copies change only with their content, so a checkout alone does not call npm again.
foreach(file package.json package-lock.json)
  configure_file(${file} "${EVOMUT_NPM_DIR}/${file}" COPYONLY)
endforeach()
add_custom_command(OUTPUT "${EVOMUT_NPM_DIR}/installed"
  COMMAND "${NPM}" ci ${EVOMUT_NPM_OPTIONS}
  COMMAND "${CMAKE_COMMAND}" -E touch installed
  DEPENDS "${EVOMUT_NPM_DIR}/package-lock.json"
  WORKING_DIRECTORY "${EVOMUT_NPM_DIR}" COMMENT "Fetching the report viewers with npm" VERBATIM)
add_custom_target(evomut_npm DEPENDS "${EVOMUT_NPM_DIR}/installed")

# evomut_embed(TARGET NAME FILE): gives TARGET the text of FILE, as `extern "C" const char NAME[]`.
function(evomut_embed target name file)
  cmake_path(ABSOLUTE_PATH file)
  set(source "${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp")
  file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
asm(R"(.pushsection .rodata
.global @name@
@name@: .incbin "@file@"
.byte 0
.popsection)");
]])
  target_sources(${target} PRIVATE "${source}")
  cmake_path(IS_PREFIX EVOMUT_NPM_DIR "${file}" from_npm)
  if(from_npm)
    add_dependencies(${target} evomut_npm)
    set(file "${EVOMUT_NPM_DIR}/installed")
  endif()
  set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${file}")
endfunction()

# evomut_embed_npm(TARGET NAME PACKAGE FILE): the same for a file of a package in package.json,
# whose licence is then installed.
function(evomut_embed_npm target name package file)
  set(folder "${EVOMUT_NPM_DIR}/node_modules/${package}")
  evomut_embed(${target} ${name} "${folder}/${file}")
  install(FILES "${folder}/LICENSE" TYPE DOC RENAME "LICENSE.${package}")
endfunction()
