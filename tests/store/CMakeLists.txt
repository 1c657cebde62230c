evomut_test(store evomut_store)
