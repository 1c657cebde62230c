# Nothing refers to a strategy, which registers itself, so the linker must be told to keep it.
evomut_library(engine $<LINK_LIBRARY:WHOLE_ARCHIVE,evomut_strategies>
  evomut_backend evomut_experiment)
evomut_program(evomut-gamera main.cpp evomut_engine)
