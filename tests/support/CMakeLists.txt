evomut_library(test_support evomut_common)
target_link_libraries(evomut_test_support PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(evomut_test_support PRIVATE -O0)
target_compile_definitions(evomut_test_support PRIVATE EVOMUT_BINARY_DIR="${PROJECT_BINARY_DIR}")
