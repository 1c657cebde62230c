#pragma once

#include "mutator/scan/scanner/change.h"

namespace evomut {

class Source;

/// The rewrites as edits: in order, joined where they touch, and spaced so that no two tokens
/// become one. Empty if one is not spelt in a product file, or two overlap.
std::vector<Edit> to_edits(const std::vector<Rewrite>& rewrites, const Source& source);

}  // namespace evomut
