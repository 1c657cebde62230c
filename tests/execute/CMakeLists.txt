evomut_test(execute evomut_execute)
