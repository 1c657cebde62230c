evomut_library(project evomut_mutant evomut_common PkgConfig::re2)
target_link_libraries(evomut_project PRIVATE tomlplusplus::tomlplusplus)
