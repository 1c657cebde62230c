evomut_test(scan evomut_scan)
