#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>

#include "common/error.h"
#include "common/files.h"

namespace evomut::testing {

/// A temporary folder that lasts as long as one test.
class Scratch {
 public:
  Scratch() {
    std::string name = fs::temp_directory_path() / "evomut-test-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) throw_system_error("create " + name);
    path_ = fs::canonical(name);
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  const fs::path& path() const { return path_; }
  void write(const fs::path& name, std::string_view content) const {
    write_file(path_ / name, content);
  }

 private:
  fs::path path_;
};

}  // namespace evomut::testing
