evomut_library(gamera evomut_common)
evomut_embed(evomut_gamera evomut_experiment_page page.html)
evomut_embed_npm(evomut_gamera evomut_vega vega build/vega.min.js)
evomut_embed_npm(evomut_gamera evomut_vega_lite vega-lite build/vega-lite.min.js)
add_subdirectory(strategies)

# Nothing refers to a strategy, which registers itself, so the linker must be told to keep it.
add_library(evomut_engine INTERFACE)
target_link_libraries(evomut_engine INTERFACE $<LINK_LIBRARY:WHOLE_ARCHIVE,evomut_strategies>)
evomut_program(evomut-gamera main.cpp evomut_engine)
