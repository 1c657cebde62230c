evomut_test(frameworks evomut_suite)
add_subdirectory(samples)
