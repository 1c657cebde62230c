# Only the helper program sees Clang. Its headers are precompiled, and its files built in batches.
find_path(CLANG_INCLUDE_DIR clang/Sema/Sema.h HINTS /usr/lib/llvm-19/include REQUIRED)
find_library(CLANG_LIBRARY clang-cpp HINTS "${CLANG_INCLUDE_DIR}/../lib" REQUIRED)
find_library(LLVM_LIBRARY LLVM HINTS "${CLANG_INCLUDE_DIR}/../lib" REQUIRED)
find_path(CLANG_RESOURCE_DIR include/__stddef_max_align_t.h
  HINTS "${CLANG_INCLUDE_DIR}/../lib/clang/19" REQUIRED)

# What both ends of the pipe know.
add_library(evomut_findings STATIC findings.cpp ignore.cpp)
target_link_libraries(evomut_findings PUBLIC evomut_mutant)

# scanner/ finds places and sites, operators/ describes faults, and queries/ holds the questions
# about C++ that several operators ask.
file(GLOB scanner CONFIGURE_DEPENDS scanner/*.cpp)
file(GLOB operators CONFIGURE_DEPENDS operators/*.cpp queries/*.cpp)
add_library(evomut_scanner OBJECT ${scanner} ${operators})
target_include_directories(evomut_scanner SYSTEM PRIVATE "${CLANG_INCLUDE_DIR}")
target_include_directories(evomut_scanner PRIVATE "${EVOMUT_OPERATOR_TABLES}")
target_compile_definitions(evomut_scanner PRIVATE EVOMUT_CLANG_RESOURCES="${CLANG_RESOURCE_DIR}")
target_link_libraries(evomut_scanner PUBLIC evomut_findings "${CLANG_LIBRARY}" "${LLVM_LIBRARY}")
target_precompile_headers(evomut_scanner PRIVATE scanner/clang.h)
set_target_properties(evomut_scanner PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
set_source_files_properties(${scanner} PROPERTIES UNITY_GROUP scanner)
set_source_files_properties(${operators} PROPERTIES UNITY_GROUP operators)
# These two take long, and change seldom.
set_source_files_properties(scanner/parse.cpp scanner/tree.cpp PROPERTIES UNITY_GROUP walk)
evomut_helper(evomut-scan main.cpp evomut_scanner)

add_library(evomut_scan STATIC cache.cpp compiler.cpp merge.cpp scan.cpp)
target_link_libraries(evomut_scan PUBLIC evomut_findings PRIVATE evomut_project)
add_dependencies(evomut_scan evomut-scan)
