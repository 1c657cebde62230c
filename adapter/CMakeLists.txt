evomut_library(adapter evomut_common)
evomut_program(evomut-adapter main.cpp evomut_adapter)
