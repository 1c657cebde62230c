#include "gamera_core/space.h"

#include <algorithm>

namespace evomut::gamera {

Space::Space(std::vector<Operator> operators) : operators_(std::move(operators)) {
  std::erase_if(operators_, [](const Operator& op) { return op.locations == 0; });
  std::ranges::sort(operators_, {}, &Operator::code);
  for (const Operator& op : operators_) {
    offsets_.push_back(offsets_.back() + static_cast<std::size_t>(op.locations) * op.attributes);
  }
}

Fields Space::fields(std::size_t mutant) const {
  const std::size_t op = std::ranges::upper_bound(offsets_, mutant) - offsets_.begin() - 1;
  const int within = static_cast<int>(mutant - offsets_[op]);
  const int attributes = operators_[op].attributes;
  return {op, within / attributes + 1, within % attributes + 1};
}

std::size_t Space::mutant(const Fields& fields) const {
  return offsets_[fields.op] + (fields.location - 1) * operators_[fields.op].attributes +
         fields.attribute - 1;
}

std::optional<std::size_t> Space::find(std::string_view code, int location, int attribute) const {
  const auto op = std::ranges::find(operators_, code, &Operator::code);
  if (op == operators_.end() || location < 1 || location > op->locations || attribute < 1 ||
      attribute > op->attributes) {
    return std::nullopt;
  }
  return mutant({static_cast<std::size_t>(op - operators_.begin()), location, attribute});
}

std::vector<std::string> Space::words(std::size_t mutant) const {
  const auto [op, location, attribute] = fields(mutant);
  return {operators_[op].code, std::to_string(location), std::to_string(attribute)};
}

}  // namespace evomut::gamera
