evomut_library(common Boost::filesystem fmt::fmt PkgConfig::xxhash Threads::Threads pugixml::pugixml)
target_compile_definitions(evomut_common PRIVATE
  EVOMUT_VERSION="${PROJECT_VERSION}" EVOMUT_HELPER_DIR="${EVOMUT_HELPER_DIR}")
