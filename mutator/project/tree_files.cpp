#include "mutator/project/tree_files.h"

#include <fmt/core.h>
#include <sys/stat.h>

namespace evomut {

std::string file_identity(const fs::path& file) {
  struct stat status{};
  if (stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

void remove_tree(const fs::path& path) {
  if (fs::is_directory(fs::symlink_status(path))) {
    fs::permissions(path, fs::perms::owner_all, fs::perm_options::add);
    for (const auto& entry : fs::directory_iterator(path)) remove_tree(entry.path());
  }
  fs::remove(path);
}

void touch(const fs::path& file) {
  if (fs::exists(file)) fs::last_write_time(file, fs::file_time_type::clock::now());
}

}  // namespace evomut
