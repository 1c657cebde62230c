#include "mutator/mutant/packing.h"

#include "mutator/mutant/packer.h"

namespace evomut {

std::string pack(const Mutant& mutant) { return pack_value(mutant); }

Mutant unpack_mutant(std::string_view bytes) { return unpack_value<Mutant>(bytes); }

}  // namespace evomut
