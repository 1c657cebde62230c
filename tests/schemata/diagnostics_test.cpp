#include "mutator/schemata/diagnostics.h"

#include <doctest/doctest.h>

namespace evomut {
namespace {

/// A line for each error.
std::string trails_in(std::string_view output) {
  std::string text;
  for (const auto& trail : error_trails(output)) {
    for (const SourceLine& place : trail)
      text += place.file + ":" + std::to_string(place.line) + " ";
    text += "\n";
  }
  return text;
}

}  // namespace

TEST_CASE("a trail starts at the error, whether the way there is told before it or after") {
  CHECK(trails_in("a.cpp:7:2:   required from here\n"
                  "a.h:3:1: \x1b[01;31m\x1b[Kerror: \x1b[m\x1b[Kno\n"
                  "    3 | x % x;\n"
                  "a.h:1:1: note: declared here\n"
                  "b.h:4:1: fatal error: no\n"
                  "b.cpp:8:2: note: in instantiation of f\n"
                  "/usr/bin/ld: c.cpp:5: undefined reference to `g'\n") ==
        "a.h:3 a.cpp:7 \nb.h:4 b.cpp:8 \nc.cpp:5 \n");
}

TEST_CASE("the way to a warning belongs to no error") {
  CHECK(trails_in("z.cpp:1:1: note: in expansion of macro 'M'\n"
                  "a.h:1:1: error: no\n"
                  "a.cpp:2:1:   required from here\n"
                  "a.h:3:1: warning: hm\n"
                  "a.cpp:4:1: note: in instantiation of f\n"
                  "a.h:5:1: error: no\n") == "a.h:1 \na.h:5 \n");
}

TEST_CASE("a failed build is summed up by its first error, or else its last line") {
  CHECK(first_error("make: go\na.cpp:1:1: \x1b[31merror: \x1b[mone\na.cpp:2:1: error: two\n") ==
        "one");
  CHECK(first_error("ld: a.o: multiple definition of `f'\nerror: ld failed\n") ==
        "multiple definition of `f'");
  CHECK(first_error("make: go\nKilled\n") == "Killed");
  CHECK(first_error("").empty());
}

}  // namespace evomut
