evomut_library(store evomut_project)
target_link_libraries(evomut_store PRIVATE SQLiteCpp PkgConfig::zstd)
