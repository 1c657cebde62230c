#include "mutator/store/columns.h"

#include <zstd.h>

#include <cstring>

#include "common/error.h"

namespace evomut {
namespace {

constexpr std::size_t longest_text = 1 << 30;

std::string pack_numbers(const std::vector<std::uint32_t>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof numbers[0]};
}

[[noreturn]] void throw_damaged() {
  throw Error(Exit::failure,
              "the store is damaged: move it away, and the next run makes a new one");
}

/// In pairs.
std::vector<std::uint32_t> unpack_numbers(const std::string& bytes) {
  if (bytes.size() % (2 * sizeof(std::uint32_t)) != 0) throw_damaged();
  std::vector<std::uint32_t> numbers(bytes.size() / sizeof(std::uint32_t));
  if (!bytes.empty()) std::memcpy(numbers.data(), bytes.data(), bytes.size());
  return numbers;
}

}  // namespace

std::string pack_cases(const std::vector<std::uint32_t>& cases) {
  std::vector<std::uint32_t> ranges;
  for (const std::uint32_t one : cases) {
    if (ranges.empty() || ranges.back() != one) ranges.insert(ranges.end(), {one, one});
    ++ranges.back();
  }
  return pack_numbers(ranges);
}

std::vector<std::uint32_t> unpack_cases(const std::string& bytes) {
  const std::vector<std::uint32_t> ranges = unpack_numbers(bytes);
  std::vector<std::uint32_t> cases;
  for (std::size_t index = 0; index < ranges.size(); index += 2) {
    for (std::uint32_t one = ranges[index]; one < ranges[index + 1]; ++one) cases.push_back(one);
  }
  return cases;
}

std::string pack_failures(const std::vector<Failure>& failures) {
  std::vector<std::uint32_t> numbers;
  for (const Failure& failure : failures) {
    numbers.insert(numbers.end(), {failure.test_case, static_cast<std::uint32_t>(failure.outcome)});
  }
  return pack_numbers(numbers);
}

std::vector<Failure> unpack_failures(const std::string& bytes) {
  const std::vector<std::uint32_t> numbers = unpack_numbers(bytes);
  std::vector<Failure> failures;
  for (std::size_t index = 0; index < numbers.size(); index += 2) {
    failures.push_back({numbers[index], static_cast<Outcome>(numbers[index + 1])});
  }
  return failures;
}

std::string compress(const std::string& text) {
  if (text.empty()) return "";
  std::string bytes(ZSTD_compressBound(text.size()), '\0');
  bytes.resize(ZSTD_compress(bytes.data(), bytes.size(), text.data(), text.size(), 1));
  return bytes;
}

std::string decompress(const std::string& bytes) {
  if (bytes.empty()) return "";
  const auto size = ZSTD_getFrameContentSize(bytes.data(), bytes.size());
  if (size > longest_text) throw_damaged();
  std::string text(size, '\0');
  if (ZSTD_decompress(text.data(), size, bytes.data(), bytes.size()) != size) throw_damaged();
  return text;
}

}  // namespace evomut
