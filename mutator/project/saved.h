#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "common/files.h"
#include "common/hash.h"

// What evomut keeps in its cache between commands. Only the evomut that wrote it reads it.
namespace evomut {

template <class Value>
void save_value(const fs::path& file, const Value& value) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(value);
  write_file(file, hash_of(bytes.view()) + bytes.str());
}

/// A default value if the file is missing or damaged.
template <class Value>
Value load_value(const fs::path& file) {
  Value value{};
  if (!fs::exists(file)) return value;
  const std::string content = read_file(file);
  const std::size_t start = std::min(hash_of("").size(), content.size());
  std::istringstream bytes(content.substr(start));
  if (content.starts_with(hash_of(bytes.view()))) cereal::BinaryInputArchive{bytes}(value);
  return value;
}

}  // namespace evomut
