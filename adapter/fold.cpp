#include "adapter/fold.h"

#include <algorithm>

namespace evomut::adapter {

Fold::Fold(std::vector<File> files) : files_(std::move(files)) {
  std::ranges::sort(files_, {}, &File::path);
  for (const File& file : files_) offsets_.push_back(offsets_.back() + file.locations);
}

int Fold::fold(const FileLocation& place) const {
  const auto file = std::ranges::lower_bound(files_, place.file, {}, &File::path);
  return offsets_[file - files_.begin()] + place.location;
}

FileLocation Fold::unfold(int location) const {
  const auto offset = std::ranges::lower_bound(offsets_, location) - 1;
  return {files_.at(offset - offsets_.begin()).path, location - *offset};
}

}  // namespace evomut::adapter
