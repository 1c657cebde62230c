#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "common/error.h"
#include "mutator/mutant/inventory.h"

/// Turns values into bytes and back: numbers, strings, containers of such values, and any struct
/// for which fields() lists the members.
namespace evomut {

template <class T, class Struct>
concept Is = std::is_same_v<std::remove_const_t<T>, Struct>;

auto fields(Is<Span> auto& v) { return std::tie(v.begin, v.end); }
auto fields(Is<Edit> auto& v) { return std::tie(v.file, v.span, v.text); }
auto fields(Is<Position> auto& v) { return std::tie(v.line, v.column); }
auto fields(Is<Operand> auto& v) { return std::tie(v.span, v.promote); }
auto fields(Is<Element> auto& v) { return std::tie(v.span, v.index); }
auto fields(Is<Loop> auto& v) { return std::tie(v.body, v.in_constexpr); }
auto fields(Is<MutantId> auto& v) { return std::tie(v.op, v.location, v.attribute, v.file); }
auto fields(Is<Site> auto& v) {
  return std::tie(v.span, v.kind, v.operands, v.table, v.in_constexpr, v.knows_line);
}
auto fields(Is<Mutant> auto& v) {
  return std::tie(v.id, v.edits, v.span, v.start, v.end, v.change, v.remark, v.function,
                  v.fingerprint, v.known, v.site, v.divisor, v.element, v.changed_name, v.emitted);
}
template <class A, class B>
auto fields(const std::pair<A, B>& v) {
  return std::tie(v.first, v.second);
}

class Packer {
 public:
  template <class T>
  void put(const T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      auto rest = static_cast<std::uint64_t>(value);
      for (; rest >= 0x80; rest >>= 7) bytes += static_cast<char>(rest | 0x80);
      bytes += static_cast<char>(rest);
    } else if constexpr (std::is_same_v<T, std::string>) {
      put(value.size());
      bytes += value;
    } else if constexpr (requires { value.has_value(); }) {
      put(value.has_value());
      if (value) put(*value);
    } else if constexpr (requires { value.size(); }) {
      put(value.size());
      for (const auto& item : value) put(item);
    } else {
      std::apply([this](const auto&... field) { (this->put(field), ...); }, fields(value));
    }
  }

  std::string bytes;
};

class Unpacker {
 public:
  explicit Unpacker(std::string_view bytes) : rest_(bytes) {}

  template <class T>
  void get(T& value) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      value = static_cast<T>(number());
    } else if constexpr (std::is_same_v<T, std::string>) {
      const std::size_t size = count();
      value = rest_.substr(0, size);
      rest_.remove_prefix(size);
    } else if constexpr (requires { value.has_value(); }) {
      if (number() != 0) get(value.emplace(typename T::value_type()));
    } else if constexpr (requires { typename T::mapped_type; }) {
      for (std::size_t left = count(); left > 0; --left) get(value[next<typename T::key_type>()]);
    } else if constexpr (requires { value.size(); }) {
      for (std::size_t left = count(); left > 0; --left) {
        value.insert(value.end(), next<typename T::value_type>());
      }
    } else {
      std::apply([this](auto&... field) { (this->get(field), ...); }, fields(value));
    }
  }

  template <class T>
  T next() {
    T value{};
    get(value);
    return value;
  }

  void expect_end() const { require(rest_.empty()); }

 private:
  static void require(bool sound) {
    if (!sound) throw Error(Exit::failure, "stored mutants are damaged; delete the output folder");
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    for (unsigned shift = 0;; shift += 7) {
      require(!rest_.empty() && shift < 64);
      const auto byte = static_cast<unsigned char>(rest_.front());
      rest_.remove_prefix(1);
      value |= std::uint64_t{byte & 0x7fU} << shift;
      if (byte < 0x80) return value;
    }
  }

  /// Every item takes a byte at least, which bounds what damaged bytes can make us allocate.
  std::size_t count() {
    const std::uint64_t size = number();
    require(size <= rest_.size());
    return size;
  }

  std::string_view rest_;
};

template <class T>
std::string pack_value(const T& value) {
  Packer packer;
  packer.put(value);
  return std::move(packer.bytes);
}

/// Throws Error if the bytes are not what pack_value() gives for a T.
template <class T>
T unpack_value(std::string_view bytes) {
  Unpacker unpacker(bytes);
  T value = unpacker.next<T>();
  unpacker.expect_end();
  return value;
}

}  // namespace evomut
