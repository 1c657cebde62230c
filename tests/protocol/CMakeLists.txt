evomut_test(protocol)
add_dependencies(protocol_test evomut evomut-adapter evomut-gamera evomut-launch)
