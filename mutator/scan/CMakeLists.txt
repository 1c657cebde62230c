# Only the helper program sees Clang. Its headers are precompiled, and its files built in batches.
find_path(CLANG_INCLUDE_DIR clang/Sema/Sema.h HINTS /usr/lib/llvm-19/include REQUIRED)
find_library(CLANG_LIBRARY clang-cpp HINTS "${CLANG_INCLUDE_DIR}/../lib" REQUIRED)
find_library(LLVM_LIBRARY LLVM HINTS "${CLANG_INCLUDE_DIR}/../lib" REQUIRED)

# scanner/ finds places and sites, operators/ describes faults, and queries/ holds the questions
# about C++ that several operators ask.
file(GLOB scanner CONFIGURE_DEPENDS scanner/*.cpp)
file(GLOB operators CONFIGURE_DEPENDS operators/*.cpp queries/*.cpp)
add_library(evomut_scanner OBJECT ${scanner} ${operators})
target_include_directories(evomut_scanner SYSTEM PRIVATE "${CLANG_INCLUDE_DIR}")
target_include_directories(evomut_scanner PRIVATE "${EVOMUT_OPERATOR_TABLES}")
target_link_libraries(evomut_scanner PUBLIC evomut_mutant "${CLANG_LIBRARY}" "${LLVM_LIBRARY}")
target_precompile_headers(evomut_scanner PRIVATE scanner/clang.h)
set_target_properties(evomut_scanner PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
