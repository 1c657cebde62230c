# In the order that the data flows: a folder uses only those before it.
foreach(folder mutant project scan runtime schemata suite store execute report cli)
  add_subdirectory(${folder})
endforeach()
