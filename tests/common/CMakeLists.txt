evomut_test(common)
