#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string_view>

#include "common/error.h"

/// The entry point of a harness, which includes this once and defines `try_input`.
namespace evomut::fuzz {

/// It may refuse the input with an Error. Any other exception is a fault.
void try_input(std::string_view input);

inline void require(bool holds, const char* property) {
  if (!holds) throw std::logic_error(property);
}

/// For a step that must accept its input, such as reading back what we wrote.
template <class Step>
auto accepted(const Step& step) {
  try {
    return step();
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
}

}  // namespace evomut::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each harness is a program of its own.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  try {
    evomut::fuzz::try_input({reinterpret_cast<const char*>(data), size});
  } catch (const evomut::Error& error) {
    evomut::fuzz::require(*error.what() != '\0', "a refusal gives its reason");
  }
  return 0;
}
