evomut_test(schemata evomut_schemata)
