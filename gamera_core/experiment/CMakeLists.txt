evomut_library(experiment evomut_gamera)
evomut_embed(evomut_experiment evomut_experiment_page page.html)
evomut_embed_npm(evomut_experiment evomut_vega vega build/vega.min.js)
evomut_embed_npm(evomut_experiment evomut_vega_lite vega-lite build/vega-lite.min.js)
