#pragma once

#include <string>
#include <string_view>

namespace evomut {

/// "1 mutant", "2 mutants"
std::string counted(std::size_t count, std::string_view noun);

/// As valid UTF-8 on one line, with no control character for a terminal to obey.
std::string printable(std::string_view text);

}  // namespace evomut
