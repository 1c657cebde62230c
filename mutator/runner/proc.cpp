#include "mutator/runner/proc.h"

#include <dirent.h>
#include <fcntl.h>

#include <array>
#include <cctype>

#include "common/descriptor.h"

namespace evomut {

std::string read_proc(const std::string& file) {
  const Descriptor source(open(file.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  std::array<char, 4096> block;
  for (ssize_t count = 0; (count = read(source.get(), block.data(), block.size())) > 0;) {
    text.append(block.data(), count);
  }
  return text;
}

std::vector<int> numbers_in(const std::string& folder) {
  std::vector<int> numbers;
  if (DIR* listing = opendir(folder.c_str())) {
    while (const dirent* entry = readdir(listing)) {
      if (std::isdigit(entry->d_name[0]) != 0) numbers.push_back(std::stoi(entry->d_name));
    }
    closedir(listing);
  }
  return numbers;
}

}  // namespace evomut
