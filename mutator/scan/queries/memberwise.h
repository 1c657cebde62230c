#pragma once

#include "mutator/scan/scanner/scene.h"

namespace evomut {

/// Whether a copy constructor or copy assignment does just what the compiler's would.
bool is_memberwise(const Scene& scene, const clang::CXXMethodDecl& method);

}  // namespace evomut
