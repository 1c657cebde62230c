#pragma once

#include <map>
#include <span>
#include <string>

#include "mutator/mutant/edit.h"

namespace evomut {

/// The edits, which are in order, as one patch for `patch -p1` and `git apply`. `contents` holds
/// each file that they edit.
std::string make_patch(std::span<const Edit> edits,
                       const std::map<std::string, std::string>& contents);

}  // namespace evomut
