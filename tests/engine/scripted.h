#pragma once

#include <utility>
#include <vector>

#include "gamera_core/strategy.h"

namespace evomut::gamera {

/// Proposes these generations, and then none.
class Scripted : public Strategy {
 public:
  explicit Scripted(std::vector<std::vector<std::size_t>> generations, bool hinted = false)
      : generations_(std::move(generations)), hinted_(hinted) {}

  std::vector<std::size_t> next(const History&) override {
    return done_ < generations_.size() ? generations_[done_++] : std::vector<std::size_t>();
  }

  bool uses_hints() const override { return hinted_; }

 private:
  std::vector<std::vector<std::size_t>> generations_;
  bool hinted_;
  std::size_t done_ = 0;
};

}  // namespace evomut::gamera
