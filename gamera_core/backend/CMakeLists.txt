evomut_library(backend evomut_gamera)
