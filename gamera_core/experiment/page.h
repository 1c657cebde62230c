#pragma once

#include <string>

#include "gamera_core/experiment/figures.h"

namespace evomut::gamera {

/// report.html, which needs nothing else.
std::string experiment_page(const Figures& figures, const Facts& facts);

}  // namespace evomut::gamera
