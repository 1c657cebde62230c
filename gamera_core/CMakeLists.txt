# This folder holds the search itself: all that a strategy may see.
evomut_library(gamera evomut_common)

# The first three use nothing of each other, so no strategy can reach a back end or a matrix.
foreach(folder strategies backend experiment cli)
  add_subdirectory(${folder})
endforeach()
