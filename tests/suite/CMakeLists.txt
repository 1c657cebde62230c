evomut_test(suite evomut_suite)
