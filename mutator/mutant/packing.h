#pragma once

#include <string>
#include <string_view>

#include "mutator/mutant/mutant.h"

namespace evomut {

/// The whole mutant as compact bytes, for caches and the store.
std::string pack(const Mutant& mutant);

/// Throws Error if the bytes are not what pack() gives.
Mutant unpack_mutant(std::string_view bytes);

}  // namespace evomut
