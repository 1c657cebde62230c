#pragma once

#include <string>
#include <string_view>

namespace evomut::adapter {

/// evomut's results as BPELUnit's (schemas/bpelunit.xsd).
std::string to_bpelunit(std::string_view results, const std::string& suite);

/// And back. Throws Error, naming `source`.
std::string from_bpelunit(std::string_view text, const std::string& source);

}  // namespace evomut::adapter
