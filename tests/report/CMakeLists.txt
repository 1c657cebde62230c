evomut_test(report evomut_report nlohmann_json::nlohmann_json)

# The published schemas and a real browser judge the reports that one case of report_test leaves.
set(viewer "${CMAKE_CURRENT_BINARY_DIR}/viewer")
foreach(file package.json package-lock.json reports.test.cjs)
  configure_file(viewer/${file} "${viewer}/${file}" COPYONLY)
endforeach()
add_test(NAME report_tools WORKING_DIRECTORY "${viewer}" COMMAND "${NPM}" ci ${EVOMUT_NPM_OPTIONS})
add_test(NAME report_viewer WORKING_DIRECTORY "${viewer}"
  COMMAND "${NPM}" test -- "${PROJECT_BINARY_DIR}/sample-reports")
set_tests_properties(report report_tools PROPERTIES FIXTURES_SETUP sample_reports)
set_tests_properties(report_viewer PROPERTIES FIXTURES_REQUIRED sample_reports)
