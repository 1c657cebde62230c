# Checks that PAGE is what the PROGRAMS say of themselves. With UPDATE, makes it so.
set(page [[
# Commands

<!-- Made from the programs, by: cmake --build build --target command_reference -->

PROJECT is a folder, or a [settings file](settings.md). Results go to stdout, progress and errors to
stderr. Each verb also takes `-h`, `--help` and `--version`.

| exit status | meaning |
|---|---|
| 0 | done |
| 1 | the score is below `--fail-under` |
| 2 | bad usage or settings |
| 3 | the unmutated project does not build or pass |
| 4 | any other failure |
| 130 | interrupted |
]])
foreach(program evomut evomut-adapter evomut-gamera)
  execute_process(COMMAND "${PROGRAMS}/${program}" --manual markdown
    OUTPUT_VARIABLE part COMMAND_ERROR_IS_FATAL ANY)
  string(APPEND page "${part}")
endforeach()

if(UPDATE)
  file(WRITE "${PAGE}" "${page}")
endif()
file(READ "${PAGE}" committed)
if(NOT committed STREQUAL page)
  message(FATAL_ERROR "${PAGE} is out of date. Run: cmake --build build --target command_reference")
endif()
