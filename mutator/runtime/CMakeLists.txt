file(READ page.h page)
file(READ switch.h switch)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.h switch.h)
file(CONFIGURE OUTPUT runtime_text.inc CONTENT "R\"runtime(@page@@switch@)runtime\"\n" @ONLY)

evomut_library(runtime)
target_include_directories(evomut_runtime PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
