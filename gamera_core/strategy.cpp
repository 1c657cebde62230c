#include "gamera_core/strategy.h"

namespace evomut::gamera {

std::map<std::string, MakeStrategy>& strategies() {
  static std::map<std::string, MakeStrategy> all;
  return all;
}

}  // namespace evomut::gamera
