# In the order that the data flows: a folder uses only those before it.
foreach(folder mutant project scan runtime schemata suite store sandbox runner execute report cli)
  add_subdirectory(${folder})
endforeach()
