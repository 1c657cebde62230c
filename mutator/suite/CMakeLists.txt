evomut_library(suite evomut_common nlohmann_json::nlohmann_json PkgConfig::re2)
