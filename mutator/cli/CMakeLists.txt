evomut_library(cli evomut_report evomut_execute evomut_store evomut_project)
evomut_program(evomut main.cpp evomut_cli)
add_dependencies(evomut evomut-launch evomut-scan)
