#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "mutator/store/verdict.h"

// How lists and long texts are packed into one column. Damaged bytes throw Error.
namespace evomut {

/// For rising numbers, of which many follow each other.
std::string pack_cases(const std::vector<std::uint32_t>& cases);
std::vector<std::uint32_t> unpack_cases(const std::string& bytes);

std::string pack_failures(const std::vector<Failure>& failures);
std::vector<Failure> unpack_failures(const std::string& bytes);

std::string compress(const std::string& text);
std::string decompress(const std::string& bytes);

}  // namespace evomut
