evomut_test(verdicts evomut_test_support PkgConfig::re2)
