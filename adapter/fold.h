#pragma once

#include <string>
#include <vector>

namespace evomut::adapter {

/// A location as evomut counts it: from 1, within a file.
struct FileLocation {
  std::string file;
  int location = 0;
  bool operator==(const FileLocation&) const = default;
};

/// Numbers one operator's locations across its files, which are ordered by path, bytewise.
class Fold {
 public:
  struct File {
    std::string path;
    int locations = 0;
  };
  explicit Fold(std::vector<File> files);

  int locations() const { return offsets_.back(); }

  /// Each is the other's inverse. The location must exist.
  int fold(const FileLocation& place) const;
  FileLocation unfold(int location) const;

 private:
  std::vector<File> files_;
  std::vector<int> offsets_ = {0};  ///< How many locations come before each file, and then all.
};

}  // namespace evomut::adapter
