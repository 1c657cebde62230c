evomut_test(adapter evomut_adapter)
