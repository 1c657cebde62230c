#include "mutator/suite/detect.h"

#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <fstream>
#include <span>

#include "common/files.h"

namespace evomut {
namespace {

/// The bytes that an ELF file loads, without its far larger debug information. Empty for any other.
std::string loaded_bytes(const fs::path& path) {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path, error);
  if (error || access(path.c_str(), X_OK) != 0) return {};
  std::ifstream file(path, std::ios::binary);
  const auto read = [&](std::uintmax_t offset, void* into, std::size_t count) {
    file.seekg(static_cast<std::streamoff>(offset));
    return file.read(static_cast<char*>(into), static_cast<std::streamsize>(count)).good();
  };
  ElfW(Ehdr) header{};
  if (!read(0, &header, sizeof header) || std::memcmp(header.e_ident, ELFMAG, SELFMAG) != 0) {
    return {};
  }
  std::uintmax_t end = size;
  if (header.e_phentsize == sizeof(ElfW(Phdr))) {
    std::vector<ElfW(Phdr)> segments(header.e_phnum);
    if (!read(header.e_phoff, segments.data(), std::span(segments).size_bytes())) return {};
    end = 0;
    for (const auto& segment : segments) {
      end = std::max<std::uintmax_t>(end, segment.p_offset + segment.p_filesz);
    }
  }
  std::string bytes(std::min(end, size), '\0');
  return read(0, bytes.data(), bytes.size()) ? bytes : "";
}

const Framework* framework_in(std::string_view bytes) {
  std::vector<const Framework*> found;
  for (const Framework* framework : frameworks()) {
    if (std::ranges::any_of(framework->marks, [&](std::string_view mark) {
          return memmem(bytes.data(), bytes.size(), mark.data(), mark.size()) != nullptr;
        })) {
      found.push_back(framework);
    }
  }
  // Beside another framework, GoogleTest is there for its mocks.
  if (found.size() > 1) std::erase(found, &googletest_framework);
  return found.size() == 1 ? found.front() : nullptr;
}

/// Whether a launcher takes the word for itself: an option, an assignment or a number.
bool is_launcher_argument(const std::string& word) {
  return word.starts_with('-') || word.find('=') != std::string::npos ||
         word.find_first_of("0123456789") == 0;
}

/// The first word after any launchers: programs that run another, hand it the words that follow
/// its name, and end as it does.
std::size_t launched_word(const std::vector<std::string>& command) {
  constexpr std::array<std::string_view, 7> launchers = {
      "dbus-run-session", "env", "nice", "stdbuf", "timeout", "valgrind", "xvfb-run"};
  std::size_t word = 0;
  while (word < command.size()) {
    const std::string name = fs::path(command[word]).filename();
    if (name == "cmake" && word + 2 < command.size() && command[word + 1] == "-E" &&
        command[word + 2] == "env") {
      word += 3;
    } else if (std::ranges::find(launchers, name) != launchers.end() ||
               (word > 0 && is_launcher_argument(command[word]))) {
      ++word;
    } else {
      break;
    }
  }
  return word;
}

}  // namespace

Detector::Detector(const TestSettings& settings) {
  if (!settings.passed.empty()) passed_ = Pattern::re2(settings.passed, "[tests] passed");
  if (!settings.failed.empty()) failed_ = Pattern::re2(settings.failed, "[tests] failed");
}

const Framework* Detector::inspect(const fs::path& file) {
  if (const auto known = programs_.find(file); known != programs_.end()) return known->second;
  return programs_[file] = framework_in(loaded_bytes(file));
}

void Detector::detect(Test& test) {
  // In a test that must fail, a failing case says nothing.
  if (test.will_fail) return;
  if (passed_ || failed_) {
    test.framework = patterns_framework.name;
    test.passed = passed_;
    test.failed = failed_;
    return;
  }
  const std::size_t launched = launched_word(test.command);
  for (std::size_t word = launched; word < test.command.size(); ++word) {
    const Framework* framework = inspect(test.directory / test.command[word]);
    if (framework == nullptr) continue;
    if (word == launched) test.program = word;
    if (framework->prepare(test)) test.framework = framework->name;
    return;
  }
}

}  // namespace evomut
