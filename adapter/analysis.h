#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "adapter/fold.h"

namespace evomut::adapter {

struct Operator {
  int number = 0;  ///< Its line in `analyze`.
  std::string code;
  int attributes = 1;
  Fold fold;
};

/// What `evomut analyze` printed.
struct Analysis {
  explicit Analysis(std::string_view text);

  /// By code, in any case, or by number. Throws Error, with the nearest code.
  const Operator& find(const std::string& name) const;

  std::vector<Operator> operators;
};

}  // namespace evomut::adapter
