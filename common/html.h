#pragma once

#include <string>
#include <string_view>

namespace evomut {

/// JavaScript or JSON that can stand between <script> and </script>, and means what it did.
std::string inline_script(std::string_view script);

}  // namespace evomut
