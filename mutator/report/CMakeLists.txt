evomut_library(report evomut_mutant evomut_common)
target_link_libraries(evomut_report PRIVATE nlohmann_json::nlohmann_json)
evomut_embed(evomut_report evomut_report_page page.html)
evomut_embed_npm(evomut_report evomut_report_viewer
  mutation-testing-elements dist/mutation-test-elements.js)
