evomut_test(sandbox evomut_sandbox)
