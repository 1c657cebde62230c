#pragma once

#include <string>
#include <string_view>

namespace evomut {

/// 32 hex digits that stand for the bytes, the same on every machine.
std::string hash_of(std::string_view bytes);

/// The hash of a sequence of fields. Where one field ends is part of it.
class Hasher {
 public:
  Hasher& add(std::string_view field) {
    bytes_.append(std::to_string(field.size())).append(":").append(field);
    return *this;
  }
  std::string hash() const { return hash_of(bytes_); }

 private:
  std::string bytes_;
};

}  // namespace evomut
