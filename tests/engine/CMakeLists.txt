evomut_test(engine evomut_engine)
add_dependencies(engine_test evomut-gamera)
