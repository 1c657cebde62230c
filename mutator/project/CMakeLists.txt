evomut_library(project evomut_mutant evomut_common PkgConfig::re2 cereal::cereal)
target_link_libraries(evomut_project PRIVATE
  Boost::program_options nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
evomut_helper(evomut-launch main.cpp evomut_project)
