#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace evomut::gamera {

struct Operator {
  std::string code;
  int locations = 0;
  int attributes = 1;
};

/// A mutant's three fields.
struct Fields {
  std::size_t op = 0;  ///< Its place among Space::operators.
  int location = 1;
  int attribute = 1;
  bool operator==(const Fields&) const = default;
};

/// All the mutants that exist, numbered from 0. A mutant is known by this number.
class Space {
 public:
  Space() = default;

  /// Keeps the operators that have locations, ordered by code: a search then takes the same course
  /// wherever the list came from.
  explicit Space(std::vector<Operator> operators);

  const std::vector<Operator>& operators() const { return operators_; }
  std::size_t size() const { return offsets_.back(); }

  Fields fields(std::size_t mutant) const;
  std::size_t mutant(const Fields& fields) const;
  std::optional<std::size_t> find(std::string_view code, int location, int attribute) const;

  /// As the protocol spells it: "ROR", "3", "1".
  std::vector<std::string> words(std::size_t mutant) const;

 private:
  std::vector<Operator> operators_;
  std::vector<std::size_t> offsets_ = {0};  ///< Each operator's first mutant, and then the size.
};

}  // namespace evomut::gamera
